package dev.subsoil.mines.internal.guess;

import java.lang.management.ManagementFactory;
import java.util.Locale;

/**
 * Measures how often {@code HIGH} wins, both as a count and with the luck taken out. Its arguments are {@code SETTING
 * FIRST_SEED GAMES}, and with {@code paired} after them it plays {@code MEDIUM} on the same boards.
 */
public final class WinRates {
    private static final int GAMES_PER_REPORT = 25_000;

    /** The running totals of one effort. */
    private static final class Score {
        private final String name;
        private final SelfPlay player;
        private final Mean won = new Mean();
        private final Mean adjusted = new Mean();
        private long nanos;

        Score(String name, SearchLimits limits) {
            this.name = name;
            this.player = new SelfPlay(Judges.fitted(), limits);
        }

        SelfPlay.Result play(Setting setting, long seed) {
            long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            SelfPlay.Result result = player.play(setting, seed);
            nanos += ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start;
            won.add(result.wins());
            adjusted.add(result.value());
            return result;
        }

        String report(int games) {
            return String.format(
                    Locale.ROOT,
                    "%s won %s, luck-adjusted %s, %.3f ms a game",
                    name,
                    won,
                    adjusted,
                    nanos / 1e6 / games);
        }
    }

    private WinRates() {}

    public static void main(String[] args) {
        boolean paired = args.length == 4 && args[3].equals("paired");
        if (args.length != 3 && !paired) {
            throw new IllegalArgumentException("arguments: give SETTING FIRST_SEED GAMES, and then paired or nothing");
        }
        Setting setting = Setting.named(args[0]);
        long firstSeed = Long.parseLong(args[1]);
        int games = Integer.parseInt(args[2]);
        Score high = new Score("HIGH", SearchLimits.WIDE);
        Score medium = new Score("MEDIUM", SearchLimits.NARROW);
        Mean lead = new Mean();
        Mean adjustedLead = new Mean();
        for (int played = 1; played <= games; played++) {
            long seed = firstSeed + played - 1;
            SelfPlay.Result result = high.play(setting, seed);
            if (paired) {
                SelfPlay.Result other = medium.play(setting, seed);
                lead.add(result.wins() - other.wins());
                adjustedLead.add(result.value() - other.value());
            }
            if (played % GAMES_PER_REPORT == 0 || played == games) {
                String versus = paired
                        ? "; " + medium.report(played) + "; HIGH leads by " + lead + ", luck-adjusted " + adjustedLead
                        : "";
                System.out.println(setting.name() + ", " + played + " games: " + high.report(played) + versus);
            }
        }
    }
}
