package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.Cell;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.solver.Effort;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import dev.subsoil.mines.view.Tiling;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints each hidden cell's chance of being a mine. */
@Command(name = "odds", description = "Prints each hidden cell's chance of being a mine, and the best move.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class OddsCommand implements Runnable {
    private static final int MOST_CELLS_LISTED = 40;

    @Spec
    private CommandSpec command;

    @Parameters(
            paramLabel = "FILE",
            converter = InputFile.Name.class,
            description = "A .mine position, rows of digits and ?, or any file with a board in play.")
    private InputFile file;

    @Option(
            names = "--mines",
            paramLabel = "N",
            description = "The mine total, for rows of digits and ?, which hold none.")
    private @Nullable Integer mines;

    @Mixin
    private final GridOptions grid = new GridOptions();

    @Override
    public void run() {
        Report report = Report.of(command);
        List<MinesFile> parts = InputFile.parts(file.read(mines));
        for (int i = 0; i < parts.size(); i++) {
            if (parts.size() > 1) {
                report.line((i == 0 ? "" : System.lineSeparator()) + "board", (i + 1) + " of " + parts.size());
            }
            print(grid.applyTo(parts.get(i)), report);
        }
    }

    private void print(MinesFile content, Report report) {
        PlayerView view = content instanceof MinesFile.OfPosition position
                ? position.view()
                : file.board(content).view();
        if (mines != null && mines != view.totalMines()) {
            throw new SubsoilException(
                    "--mines " + mines + " contradicts " + file + ", which says " + view.totalMines());
        }
        Probabilities odds = Solver.probabilities(view);
        for (int y = 0; y < view.height(); y++) {
            StringBuilder row = new StringBuilder(view.geometry().tiling() == Tiling.HEX && y % 2 == 1 ? "   " : "");
            for (int x = 0; x < view.width(); x++) {
                Tile tile = view.tile(x, y);
                String text = tile == Tile.HOLE ? "" : tile.isNumber() ? "" + tile.number() : percent(odds.at(x, y));
                row.append(" ".repeat(7 - text.length())).append(text);
            }
            report.out().println(row);
        }
        report.line("odds", odds.isExact() ? "exact" : "estimated, since the work budget ran out");
        report.line("safe", list(odds.safeCells()));
        report.line("mines", list(odds.mineCells()));
        report.line(
                "best move",
                list(Solver.withEffort(Effort.HIGH).nextMoves(view).stream()
                        .limit(1)
                        .toList()));
    }

    /** Rounding must not pass a risk off as a certainty. */
    private static String percent(double risk) {
        if (risk == 0 || risk == 1) {
            return risk == 0 ? "safe" : "mine";
        }
        return risk < 0.001 ? "<0.1%" : risk > 0.999 ? ">99.9%" : String.format(Locale.ROOT, "%.1f%%", 100 * risk);
    }

    private static String list(Collection<Cell> cells) {
        String listed =
                cells.stream().limit(MOST_CELLS_LISTED).map(Cell::toString).collect(Collectors.joining(" "));
        int rest = cells.size() - MOST_CELLS_LISTED;
        return cells.isEmpty() ? "none" : rest > 0 ? listed + " and " + rest + " more" : listed;
    }
}
