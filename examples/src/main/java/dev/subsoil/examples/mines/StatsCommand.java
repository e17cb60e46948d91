package dev.subsoil.examples.mines;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardMetrics;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.format.MouseReplay;
import dev.subsoil.mines.view.PlayerView;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints the metrics of a board, and of the play on it. */
@Command(name = "stats", description = "Prints the 3BV, openings and islands of a board, and the speed of a replay.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class StatsCommand implements Runnable {
    @Spec
    private CommandSpec command;

    @Parameters(
            paramLabel = "FILE",
            description = "A text layout, MBF, a Tatham ID, RAWVF, EVF, a save or a replay; or a .mine position.")
    private Path file;

    @Override
    public void run() {
        Report report = Report.of(command);
        MinesFile content = InputFiles.read(file);
        if (content instanceof MinesFile.OfPosition position) {
            PlayerView view = position.view();
            report.size(view.width(), view.height(), view.totalMines());
            report.line(
                    "revealed", view.toText().chars().filter(Character::isDigit).count());
            report.line("3BV", "unknown, since a position does not say where the mines are");
            return;
        }
        Board board = InputFiles.board(file, content);
        if (!board.isLaid()) {
            throw new SubsoilException(file + " has no layout to measure: its mines are laid by the first reveal");
        }
        BoardMetrics metrics = BoardMetrics.of(board);
        report.size(board.width(), board.height(), board.mineCount());
        report.line("3BV", metrics.bbbv());
        report.line("openings", metrics.openings());
        report.line("islands", metrics.islands());
        if (board.status() != BoardStatus.READY) {
            report.line("status", Report.word(board.status()));
            report.line("solved 3BV", metrics.solvedBbbv());
        }
        if (content instanceof MouseReplay replay) {
            MouseReplay.Clicks clicks = replay.clicks();
            report.line("time", Report.seconds(replay.millis()));
            report.line(
                    "clicks", clicks.left() + " left, " + clicks.right() + " right, " + clicks.chords() + " chords");
            report.ratio("3BV/s", metrics.solvedBbbv(), replay.millis() / 1000.0);
            report.ratio("IOE", metrics.solvedBbbv(), clicks.total());
        }
    }
}
