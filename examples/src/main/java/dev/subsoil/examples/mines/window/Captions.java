package dev.subsoil.examples.mines.window;

import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.BoardMetrics;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.ModeSummary;
import dev.subsoil.mines.Statistics;
import java.util.List;
import java.util.Locale;

/** Words how a board ended, and how the player's record stands. */
public final class Captions {
    private Captions() {}

    /** Describes a board that is won or lost, beside the record of earlier sittings. */
    public static String ending(MinesweeperGame game, Statistics earlier) {
        BoardMetrics metrics = BoardMetrics.of(game.board());
        String figures = metrics.bbbv() + ", in " + Labels.count(game.clicks(), "click", "clicks") + ".";
        if (game.status() == BoardStatus.LOST) {
            return "That was a mine. 3BV " + metrics.solvedBbbv() + " of " + figures;
        } else if (game.isAssisted() || game.isRetry()) {
            return "Cleared! 3BV " + figures;
        }
        List<GameResult> rows = game.statistics().results();
        GameResult row = rows.get(rows.size() - 1);
        ModeSummary record = earlier.plus(game.statistics()).byMode().get(row.mode());
        return "Cleared! 3BV " + figures + (record == null || record.played() < 2 ? "" : " " + standing(row, record));
    }

    private static String standing(GameResult win, ModeSummary record) {
        GameResult best = record.bestTimes().get(0);
        return (best.id().equals(win.id()) ? "That is your best time" : "Your best is " + seconds(best))
                + (record.streak() > 1 ? ", and you have won " + record.streak() + " in a row." : ".");
    }

    /** Sums up one mode in a line. */
    public static String record(String mode, ModeSummary record) {
        String wins = mode + ": won " + record.won() + " of " + record.played();
        if (record.bestTimes().isEmpty()) {
            return wins;
        }
        return String.format(
                Locale.ROOT,
                "%s, best %s, %.2f 3BV/s, efficiency %.2f, streak %d (longest %d)",
                wins,
                seconds(record.bestTimes().get(0)),
                record.bbbvPerSecond().orElse(0),
                record.efficiency().orElse(0),
                record.streak(),
                record.longestStreak());
    }

    private static String seconds(GameResult row) {
        return row.millis() / 1000.0 + " s";
    }
}
