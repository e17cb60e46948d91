package dev.subsoil.dig.match;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.internal.FrameTime;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.replay.Correction;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.event.DigEvent;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One machine's part in a match, as its {@link MatchHost} or as a {@link MatchGuest}. In each frame, hand it the packets
 * that have arrived, call {@link #tick} in place of the game's own, and draw {@link #game}. Like a game, it belongs to one
 * thread.
 */
public abstract class Match {
    /** No packet is longer, so each fits in one datagram. */
    public static final int MAX_PACKET_BYTES = 1200;

    /** The silence after which a peer is {@linkplain Presence#QUIET quiet}. */
    static final double QUIET_SECONDS = 0.5;

    /** More of a frame than this is this machine's own stall: it is neither played nor held against a peer. */
    private static final double LONGEST_FRAME_SECONDS = 0.25;

    /** A peer sends with each step, and at least this often while it takes none. */
    private static final double IDLE_SEND_SECONDS = 1 / 32.0;

    /** How far the shown game may run past the last final step, whatever is known of the other seats. */
    private static final int MOST_UNCONFIRMED = 128;

    private static final int MOST_NOTICES = 64;

    /** Frame times that add up to a step must not fall short of it by a rounding. */
    private static final double ROUNDING = 1e-9;

    final MatchOptions options;
    final Envelope envelope = new Envelope();
    final Controls controls = new Controls();
    final Presence[] presences = new Presence[DigInput.MOST_SEATS];
    MatchStatus status = MatchStatus.WAITING;

    /** Whether any player has had help, as far as this machine has heard. */
    boolean assisted;

    /** Frame time, in steps, that has not been played. */
    double banked;

    private final Mailbox<MatchNotice> notices = new Mailbox<>(MOST_NOTICES);
    private @Nullable Rollback games;
    private @Nullable MatchEnd end;
    private int inputDelay;
    private double seconds;
    private double sinceSent = IDLE_SEND_SECONDS;

    Match(MatchOptions options) {
        this.options = options;
        this.inputDelay = options.inputDelay;
        Arrays.fill(presences, Presence.EMPTY);
    }

    /**
     * Plays one frame, and then sends this frame's packets. Call it in every frame until {@link #isOver}, with the time
     * that has really passed. Taps and commands between two steps count as they do in {@link DigCombat#tick}.
     *
     * @param input what the local player holds, as in a game of one; a spectator's is ignored
     * @throws IllegalArgumentException if {@code dt} is below -0.25 or not a number, or the input is of several seats or
     *     has a command that the game does not take; nothing changes
     */
    public final void tick(double dt, DigInput input) {
        double frame = (double) FrameTime.units(Math.min(dt, LONGEST_FRAME_SECONDS)) / FrameTime.UNITS_PER_SECOND;
        requirePlayable(input);
        if (isOver()) {
            return;
        }
        seconds += Math.max(0, Math.min(dt, options.lostSeconds));
        controls.take(input);
        int before = step();
        advance(frame);
        sinceSent += frame;
        if (!isOver() && (step() != before || sinceSent >= IDLE_SEND_SECONDS)) {
            sinceSent = 0;
            send();
        }
    }

    /** Returns whether there is a game to draw. Only a guest that takes its game from the host begins without one. */
    public final boolean hasGame() {
        return games != null;
    }

    /**
     * Returns the game to draw, always the same object. It runs ahead on guesses, so a frame can correct it. Read it, but
     * leave the stepping and draining to the match.
     *
     * @throws IllegalStateException unless it {@link #hasGame}
     */
    public final DigCombat game() {
        return games().shown;
    }

    /** Returns how far time has come towards the next step, from 0 to 1. Draw with this, not the game's own alpha. */
    public final double alpha() {
        return Math.max(0, Math.min(1, banked));
    }

    /**
     * Returns the game at the last step that every peer agrees on, to read a result from. It is never taken back.
     *
     * @throws IllegalStateException unless it {@link #hasGame}
     */
    public final DigCombat confirmed() {
        return games().confirmed;
    }

    /**
     * Returns the confirmed steps as an ordinary replay. It goes back to the match's start, however late this peer came.
     *
     * @throws IllegalStateException unless it {@link #hasGame}
     */
    public final Replay<DigInput, DigSnapshot> replay() {
        return games().recorder.replay().withAssisted(assisted);
    }

    /**
     * Notes that the local player has help, such as a bot at the controls. The other machines are told, and the {@link
     * #replay} of each keeps the mark for good. A spectator's is ignored.
     */
    public abstract void markAssisted();

    /** Returns the steps of the match that {@link #game} has played. Unlike the game's, the count goes on at game over. */
    public final int step() {
        return games == null ? 0 : games.shownSteps();
    }

    /** Returns how many of those steps are confirmed. */
    public final int confirmedStep() {
        return games == null ? 0 : games.confirmedSteps();
    }

    /** Removes and returns the events of confirmed steps, oldest first. None is ever taken back. */
    public final List<DigEvent> drain() {
        return games == null ? List.of() : games.finalEvents.drain();
    }

    /**
     * Removes and returns the events of {@link #game} as they are shown, for sounds and effects, and those that a correction
     * has taken back. The steps that a guest catches up on are left out.
     */
    public final Correction<DigEvent> drainGuessed() {
        return games == null ? Guesses.NO_CHANGE : games.guesses.drain();
    }

    /** Removes and returns the news of who has come and gone, oldest first. The newest 64 are kept. */
    public final List<MatchNotice> drainNotices() {
        return notices.drain();
    }

    /** Returns what the match is doing. */
    public final MatchStatus status() {
        return status;
    }

    /** Returns whether nothing more will be played or sent, so that the connections can be closed. */
    public final boolean isOver() {
        return status == MatchStatus.OVER;
    }

    /** Returns why the match has ended, once it has. {@link #game} then stands at the last confirmed step. */
    public final Optional<MatchEnd> end() {
        return Optional.ofNullable(end);
    }

    /**
     * Returns who is in a seat. One that the game lacks is empty.
     *
     * @throws IllegalArgumentException if no game has such a seat
     */
    public final Presence presence(int seat) {
        if (seat < 0 || seat >= presences.length) {
            throw new IllegalArgumentException(
                    "seat: " + seat + " is out of range; it must be 0 to " + (presences.length - 1));
        }
        return presences[seat];
    }

    /** Changes {@linkplain MatchOptions#withInputDelay the input delay} in mid-play. No press is lost or doubled. */
    public final void setInputDelay(int steps) {
        inputDelay = MatchOptions.checkedDelay(steps);
    }

    /** Returns the local player's seat. A spectator has none, nor has a guest until the host has answered. */
    public abstract OptionalInt seat();

    /**
     * Returns the time of a packet's way to the host and back; on the host, that of the slowest player. A packet waits for
     * the next frame at each end, which adds about one frame to the network's own time.
     */
    public abstract double roundTripSeconds();

    /** Leaves the match. The others play on without a guest, but a host's leaving ends it for all. */
    public abstract void leave();

    /** Lets a frame's seconds pass. */
    abstract void advance(double frame);

    abstract void send();

    /** Hears of each step that the confirmed game has taken. */
    abstract void onConfirmed(int step);

    final void begin(DigCombat game) {
        games = new Rollback(game, this::confirmedWith);
    }

    final Rollback games() {
        if (games == null) {
            throw new IllegalStateException("the host's game has not arrived; ask hasGame() before you draw");
        }
        return games;
    }

    /** Returns the low 16 bits of this machine's milliseconds. */
    final int clock() {
        return (int) ((long) (seconds * 1000) & 0xFFFF);
    }

    /** Returns the milliseconds from one clock to another, which is negative if that is the earlier. */
    static int millisBetween(int from, int to) {
        return (short) (to - from);
    }

    /**
     * Spends the banked time, and returns the step to show. The local player's input is given before a step waits for the
     * others, or two peers that guess nothing would wait for each other.
     *
     * @param own the local player's lane, unless they are not in the game
     * @param limit the step to stop at
     */
    final int spendTime(@Nullable Lane own, int finalSteps, int limit) {
        int known = Integer.MAX_VALUE - options.mostGuessed;
        Lane[] lanes = games().lanes;
        for (int seat = 0; seat < lanes.length; seat++) {
            if (lanes[seat] != own && presences[seat].isAwaited()) {
                known = Math.min(known, lanes[seat].end());
            }
        }
        int last = Math.min(limit, Math.min(known + options.mostGuessed, finalSteps + MOST_UNCONFIRMED));
        int step = step();
        for (; banked >= 1 - ROUNDING; banked--, step++) {
            while (own != null && own.end() <= step + inputDelay) {
                own.append(controls.next());
            }
            if (step >= last) {
                banked = 1;
                status = MatchStatus.STALLED;
                return step;
            }
        }
        status = MatchStatus.PLAYING;
        return step;
    }

    final void setPresence(int seat, Presence now) {
        Presence before = presences[seat];
        presences[seat] = now;
        if (now == before || (!now.isAwaited() && !before.isAwaited())) {
            return;
        }
        String player = "player " + (seat + 1);
        if (!now.isAwaited()) {
            notice(MatchNotice.Kind.LEFT, seat, player + " has left");
        } else if (!before.isAwaited()) {
            notice(MatchNotice.Kind.JOINED, seat, player + " has joined");
        } else if (now == Presence.QUIET) {
            notice(MatchNotice.Kind.QUIET, seat, "waiting for " + player);
        } else {
            notice(MatchNotice.Kind.BACK, seat, player + " is back");
        }
    }

    final void notice(MatchNotice.Kind kind, int seat, String message) {
        notices.add(new MatchNotice(kind, seat, message));
    }

    /** Takes back every guess, and notes why no more is played. */
    final void stop(MatchStatus then, MatchEnd.Kind kind, String message) {
        if (games != null) {
            games.play(games.confirmedSteps(), games.confirmedSteps());
        }
        banked = 1;
        status = then;
        end = new MatchEnd(kind, message);
    }

    private void confirmedWith(int step, @Nullable SubsoilException failure) {
        if (failure != null) {
            notice(MatchNotice.Kind.RULE_FAILED, DigEvent.NO_SEAT, String.valueOf(failure.getMessage()));
        }
        onConfirmed(step);
    }

    private void requirePlayable(DigInput input) {
        if (input.seatCount() > 1) {
            throw new IllegalArgumentException(
                    "input: \"" + input + "\" is of several seats; pass the local player's, as in a game of one");
        }
        DigCommand command = input.command().orElse(null);
        if (command != null && games != null && !games.codec.takes(command)) {
            throw new IllegalArgumentException(
                    "input: " + Words.unknown(command.name(), "a command of this game", game().commands()));
        }
    }
}
