package dev.subsoil.dig.match;

import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.DigInput;

/** How one machine takes part in a match. It is immutable, and peers need not agree on it. */
public final class MatchOptions {
    static final int ANY_SEAT = 0;
    static final int SPECTATOR = 7;

    private static final int MOST_DELAY = 30;
    private static final int MOST_GUESSED = 60;
    private static final int MOST_SPECTATORS = 64;
    private static final double MOST_SECONDS = 3600;

    final int inputDelay;
    final int mostGuessed;
    final double dropSeconds;
    final double lostSeconds;
    final int mostSpectators;

    /** A seat from 1, {@link #ANY_SEAT} or {@link #SPECTATOR}. */
    final int wish;

    private MatchOptions(
            int inputDelay, int mostGuessed, double dropSeconds, double lostSeconds, int mostSpectators, int wish) {
        this.inputDelay = inputDelay;
        this.mostGuessed = mostGuessed;
        this.dropSeconds = dropSeconds;
        this.lostSeconds = lostSeconds;
        this.mostSpectators = mostSpectators;
        this.wish = wish;
    }

    /** Returns options that suit round trips of up to 300 ms. Each method below names its default. */
    public static MatchOptions defaults() {
        return new MatchOptions(2, 20, 2, 15, 8, ANY_SEAT);
    }

    /** Sets how many steps your own input waits, 0 to 30, so that the others guess that much less. The default is 2. */
    public MatchOptions withInputDelay(int steps) {
        return new MatchOptions(checkedDelay(steps), mostGuessed, dropSeconds, lostSeconds, mostSpectators, wish);
    }

    /** Sets how many steps of another player are guessed before the game waits, 0 to 60. The default is 20. */
    public MatchOptions withMostGuessed(int steps) {
        require("mostGuessed", steps, 0, MOST_GUESSED);
        return new MatchOptions(inputDelay, steps, dropSeconds, lostSeconds, mostSpectators, wish);
    }

    /** Sets how long a host waits for a player before the game goes on without them, from 1 s. The default is 2. */
    public MatchOptions withDropSeconds(double seconds) {
        require("dropSeconds", seconds, 1, MOST_SECONDS);
        return new MatchOptions(inputDelay, mostGuessed, seconds, lostSeconds, mostSpectators, wish);
    }

    /** Sets after how long a silence a guest gives its host up, and a host forgets a guest, from 1 s. The default is 15. */
    public MatchOptions withLostSeconds(double seconds) {
        require("lostSeconds", seconds, 1, MOST_SECONDS);
        return new MatchOptions(inputDelay, mostGuessed, dropSeconds, seconds, mostSpectators, wish);
    }

    /** Sets how many spectators a host admits, 0 to 64. The default is 8. */
    public MatchOptions withMostSpectators(int count) {
        require("mostSpectators", count, 0, MOST_SPECTATORS);
        return new MatchOptions(inputDelay, mostGuessed, dropSeconds, lostSeconds, count, wish);
    }

    /** Makes a guest ask for one seat, 1 to 3, such as the one that it had before. By default it takes any. */
    public MatchOptions withSeat(int seat) {
        require("seat", seat, 1, DigInput.MOST_SEATS - 1);
        return new MatchOptions(inputDelay, mostGuessed, dropSeconds, lostSeconds, mostSpectators, seat);
    }

    /** Makes a guest watch. It sees only confirmed steps, and nobody waits for it. */
    public MatchOptions asSpectator() {
        return new MatchOptions(inputDelay, mostGuessed, dropSeconds, lostSeconds, mostSpectators, SPECTATOR);
    }

    static int checkedDelay(int steps) {
        require("inputDelay", steps, 0, MOST_DELAY);
        return steps;
    }

    private static void require(String name, double value, double least, double most) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(name + ": " + Words.number(value) + " is out of range; it must be "
                    + Words.number(least) + " to " + Words.number(most));
        }
    }
}
