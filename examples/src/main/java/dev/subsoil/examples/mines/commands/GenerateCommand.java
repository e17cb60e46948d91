package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.Cell;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.files.FileGuard;
import dev.subsoil.examples.files.FileKind;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.format.Mbf;
import dev.subsoil.mines.format.MinePosition;
import dev.subsoil.mines.format.TathamId;
import dev.subsoil.mines.view.Tiling;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** Lays boards and writes them in a format that other programs read. */
@Command(
        name = "generate",
        sortOptions = false,
        description = "Lays boards. Each one after the first takes the next seed.")
@SuppressWarnings("NullAway.Init") // Picocli fills in the fields.
final class GenerateCommand implements Runnable {
    private enum Format {
        TEXT,
        TATHAM,
        MBF,
        MINE,
        JSON
    }

    @Spec
    private CommandSpec command;

    @Mixin
    private final BoardOptions board = new BoardOptions();

    @Option(
            names = "--first",
            paramLabel = "X,Y",
            description = "The first cell, from 0,0 (default: the config's start, or the centre).")
    private @Nullable String first;

    @Option(names = "--count", paramLabel = "N", description = "How many boards to lay (default: 1).")
    private int count = 1;

    @Option(
            names = "--format",
            paramLabel = "FORMAT",
            description =
                    "text (the default), tatham, mbf, mine or json. Of these, text and mbf do not hold the first cell.")
    private Format format = Format.TEXT;

    @Option(names = "--output", paramLabel = "FILE", description = "Write one board to a file, as mbf must.")
    private @Nullable Path output;

    @Override
    public void run() {
        if (count < 1 || (count > 1 && output != null)) {
            throw new SubsoilException("--count " + count + " is out of range; it must be 1"
                    + (output == null ? " or more" : " with --output"));
        } else if (format == Format.MBF && output == null) {
            throw new SubsoilException("--format mbf is binary; name a file with --output");
        }
        new FileGuard()
                .reads("--config", board.configFile())
                .writes("--output", output, kindOfFile())
                .check();
        BoardConfig given = board.seededConfig();
        Cell cell = firstCell(first, given, Cell.of(given.width() / 2, given.height() / 2));
        BoardConfig config = startingAt(cell, given);
        PrintWriter out = command.commandLine().getOut();
        for (int i = 0; i < count && !out.checkError(); i++) {
            byte[] written = write(
                    Board.create(config.withSeed(config.seed().orElseThrow() + i))
                            .reveal(cell)
                            .board(),
                    cell);
            if (output != null) {
                SaveFiles.write(output, written);
            } else {
                boolean spansLines = format == Format.TEXT || format == Format.MINE;
                out.print(i > 0 && spansLines ? "\n" : "");
                if (format == Format.TEXT && count > 1 && config.height() == 1) {
                    out.print("# board " + (i + 1) + "\n"); // Or they would read as one board, double-spaced.
                }
                out.print(new String(written, StandardCharsets.UTF_8));
                out.flush();
            }
        }
        command.commandLine().getErr().println("seed " + config.seed().orElseThrow() + ", first cell " + cell);
    }

    /** Moves a config's start, if it has one, so that revealing the first cell adds nothing to it. */
    static BoardConfig startingAt(Cell first, BoardConfig config) {
        return config.withStart(config.start().map(start -> first));
    }

    /** Reads the value of {@code --first}, which overrides the config's start. */
    static Cell firstCell(@Nullable String first, BoardConfig config, Cell otherwise) {
        Board covered = Board.create(config.withStart(Optional.empty()));
        if (first == null) {
            return config.start()
                    .orElseGet(() -> covered.contains(otherwise) ? otherwise : nearest(covered, otherwise));
        }
        Cell cell = RuleOptions.CellName.parse(first).orElse(null);
        if (cell == null || !covered.contains(cell)) {
            throw new SubsoilException(
                    "--first " + first + " is not a cell of the board; it must be from 0,0 to " + (covered.width() - 1)
                            + "," + (covered.height() - 1) + (config.shape().isEmpty() ? "" : ", and no hole"));
        }
        return cell;
    }

    private static Cell nearest(Board board, Cell hole) {
        return Collections.min(
                board.geometry().cells(),
                Comparator.comparingInt(cell -> Math.abs(cell.x() - hole.x()) + Math.abs(cell.y() - hole.y())));
    }

    private FileKind kindOfFile() {
        return FileKind.readBy("a board in the format " + Labels.word(format), bytes -> {
            Object unused = switch (format) {
                case TEXT -> Board.parse(SaveFiles.decode(bytes));
                case TATHAM -> TathamId.read(SaveFiles.decode(bytes));
                case MBF -> Mbf.read(bytes);
                case MINE -> MinePosition.read(SaveFiles.decode(bytes));
                case JSON -> MinesJson.readBoard(SaveFiles.decode(bytes));
            };
        });
    }

    private byte[] write(Board laid, Cell cell) {
        BoardConfig config = laid.config();
        if (format == Format.TEXT && (config.wrap() || config.grid() == Tiling.HEX)) {
            throw new SubsoilException("a text layout cannot hold " + (config.wrap() ? "edges that wrap" : "a hex grid")
                    + "; use --format json");
        } else if (format != Format.JSON && config.guessing() != Guessing.LUCK) {
            throw new SubsoilException("--format " + Labels.word(format) + " cannot hold "
                    + Labels.word(config.guessing()) + " guessing; use --format json");
        }
        return switch (format) {
            case TEXT -> line(laid.toLayoutText());
            case TATHAM -> line(laid.isMine(cell) ? TathamId.write(laid) : TathamId.write(laid, cell));
            case MBF -> Mbf.write(laid);
            case MINE -> line(MinePosition.write(laid.view()).strip());
            case JSON -> line(MinesJson.write(laid));
        };
    }

    private static byte[] line(String text) {
        return (text + "\n").getBytes(StandardCharsets.UTF_8);
    }
}
