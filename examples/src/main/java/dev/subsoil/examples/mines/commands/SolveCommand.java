package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.Cell;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.console.ProgressBars;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.solver.Effort;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Locale;
import java.util.concurrent.Callable;
import me.tongfei.progressbar.ProgressBar;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Lets the solver play many games, and reports how often it wins. */
@Command(
        name = "solve",
        sortOptions = false,
        description = "Plays many games and reports the win rate. Each game takes the next seed, so the result is the"
                + " same on any number of threads.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class SolveCommand implements Callable<Integer> {
    private static final int MOST_THREADS = 1024;

    @Spec
    private CommandSpec command;

    @Mixin
    private final BoardOptions board = new BoardOptions();

    @Option(
            names = "--first",
            paramLabel = "X,Y",
            description = "The first cell, from 0,0 (default: the config's start, or 0,0).")
    private @Nullable String first;

    @Option(names = "--games", paramLabel = "N", description = "How many games to play (default: 1000).")
    private int games = 1000;

    @Option(names = "--effort", paramLabel = "EFFORT", description = "low, medium or high (the default).")
    private Effort effort = Effort.HIGH;

    @Option(names = "--threads", paramLabel = "N", description = "Games to play at once (default: one a core).")
    private int threads = Math.min(Runtime.getRuntime().availableProcessors(), MOST_THREADS);

    @Option(names = "--quiet", description = "Show no progress bar.")
    private boolean quiet;

    @Override
    public Integer call() throws InterruptedException {
        if (games < 1) {
            throw new SubsoilException("--games " + games + " is out of range; it must be 1 or more");
        } else if (threads < 1 || threads > MOST_THREADS) {
            throw new SubsoilException("--threads " + threads + " is out of range; it must be 1 to " + MOST_THREADS);
        }
        BoardConfig given = board.seededConfig();
        Cell cell = GenerateCommand.firstCell(first, given, Cell.of(0, 0));
        BoardConfig config = GenerateCommand.startingAt(cell, given);
        PrintWriter progress = quiet
                ? new PrintWriter(Writer.nullWriter())
                : command.commandLine().getErr();
        long start = System.nanoTime();
        Series.Score score;
        try (ProgressBar bar = ProgressBars.open(progress, "games", games)) {
            score = new Series(config, cell, effort, games).play(threads, bar::stepTo);
        }
        report(config, cell, score);
        progress.printf(Locale.ROOT, "%.0f games a second%n", games * 1e9 / (System.nanoTime() - start));
        progress.flush();
        return 0;
    }

    private void report(BoardConfig config, Cell cell, Series.Score score) {
        Report report = Report.of(command);
        report.line("size", config.geometry());
        report.line("mines", config.mineCount());
        if (config.guessing() != Guessing.LUCK) {
            report.line("guessing", Labels.word(config.guessing()));
        }
        report.line("first cell", cell + ", " + (config.noGuess() ? "no-guess" : Labels.word(config.firstClick())));
        report.line("effort", Labels.word(effort));
        report.line(
                "seeds", config.seed().orElseThrow() + " to " + (config.seed().orElseThrow() + games - 1));
        report.line("games", games);
        report.line("won", score.wins());
        report.line("won without a guess", score.cleanWins());
        report.ratio("guesses a game", (double) score.guesses(), games);
        report.line("win rate", percent(score.wins() / (double) games));
        report.line(
                "95% interval",
                percent(wilson(score.wins(), games, -1)) + " to " + percent(wilson(score.wins(), games, 1)));
    }

    /** Returns an end of Wilson's score interval, which unlike the usual one also holds near 0% and 100%. */
    static double wilson(int wins, int games, int side) {
        double z = 1.959964;
        double reach = z * Math.sqrt(wins * (double) (games - wins) / games + z * z / 4);
        return Math.max(0, (wins + z * z / 2 + side * reach) / (games + z * z));
    }

    private static String percent(double share) {
        return String.format(Locale.ROOT, "%.2f%%", 100 * share);
    }
}
