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
import java.util.Objects;
import java.util.Optional;

/**
 * How a board ended.
 *
 * @param standing what that means for the player's record
 */
public record Summary(boolean won, String heading, List<Figure> figures, String standing) {
    /** A measure of the play, under its name. */
    public record Figure(String name, String value) {}

    /** Sums up a board that is won or lost, beside the record of earlier sittings. */
    public static Summary of(MinesweeperGame game, Statistics earlier) {
        boolean won = game.status() == BoardStatus.WON;
        BoardMetrics metrics = BoardMetrics.of(game.board());
        int solved = metrics.solvedBbbv();
        String heading = won
                ? "Cleared in " + game.elapsedText() + " s"
                : "A mine, with " + Labels.count(game.board().hiddenSafeCells(), "safe cell", "safe cells") + " to go";
        List<Figure> figures = List.of(
                new Figure("3BV", won ? "" + solved : solved + " of " + metrics.bbbv()),
                new Figure("3BV a second", ratio("%.2f", solved, game.elapsedMillis() / 1000.0)),
                new Figure("Clicks", "" + game.clicks()),
                new Figure("Efficiency", ratio("%.0f%%", 100.0 * solved, (double) game.clicks())));
        return new Summary(won, heading, figures, standing(game, earlier));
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

    private static String standing(MinesweeperGame game, Statistics earlier) {
        Statistics sitting = game.statistics();
        Statistics all = earlier.plus(sitting);
        List<GameResult> rows = sitting.results();
        Optional<GameResult> last = all.results().stream()
                .filter(row -> !rows.isEmpty()
                        && row.id().equals(rows.get(rows.size() - 1).id()))
                .findFirst();
        if (game.isRetry() || last.filter(GameResult::retry).isPresent()) {
            return "You had seen this board before, so it counts as practice.";
        }
        return last.map(row -> standing(
                        row,
                        game.isAssisted(),
                        Objects.requireNonNull(all.byMode().get(row.mode()))))
                .orElse("");
    }

    private static String standing(GameResult row, boolean assisted, ModeSummary record) {
        String wins = "You have won " + record.won() + " of " + record.played() + " like it.";
        if (!row.success()) {
            return wins;
        } else if (assisted || !row.isCleanWin()) {
            return "With help, the time does not count. " + wins;
        }
        GameResult best = record.bestTimes().get(0);
        return (best.id().equals(row.id()) ? "That is your best time" : "Your best is " + seconds(best))
                + (record.streak() > 1 ? ", and you have won " + record.streak() + " in a row." : ".");
    }

    private static String ratio(String format, double amount, double per) {
        return per == 0 ? "\u2013" : String.format(Locale.ROOT, format, amount / per);
    }

    private static String seconds(GameResult row) {
        return row.millis() / 1000.0 + " s";
    }
}
