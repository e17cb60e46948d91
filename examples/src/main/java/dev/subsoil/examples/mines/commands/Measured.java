package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.examples.mines.art.Labels;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardMetrics;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.format.MouseReplay;
import dev.subsoil.mines.format.MouseReplay.Clicks;
import dev.subsoil.mines.format.PlayMetrics;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** What {@code mines stats} finds out about one board or game. A column that does not apply to it has no value. */
final class Measured {
    /** The columns of the table, in order. */
    enum Column {
        FILE,
        BOARD,
        FORMAT,
        PLAYER,
        MODE,
        WIDTH,
        HEIGHT,
        MINES,
        STATUS,
        TIME,
        BBBV,
        SOLVED_BBBV,
        OPENINGS,
        ISLANDS,
        ZINI,
        HZINI,
        LEFT,
        RIGHT,
        CHORDS,
        EFFECTIVE_LEFT,
        EFFECTIVE_RIGHT,
        EFFECTIVE_CHORDS,
        BBBV_PER_SECOND,
        IOE,
        CORRECTNESS,
        THROUGHPUT,
        PATH,
        STNB,
        FAIR_WIN,
        FALSE_CLAIMS,
        CONVERTED,
        GRID,
        WRAP,
        HOLES,
        GUESSING
    }

    private final Map<Column, Object> values = new EnumMap<>(Column.class);
    private final int boardsInFile;

    /** A position's open cells, which are all that can be counted on it. */
    private long revealed;

    private String size = "";

    private Measured(InputFile file, int number, int boardsInFile) {
        this.boardsInFile = boardsInFile;
        values.put(Column.FILE, file.toString());
        values.put(Column.BOARD, number);
    }

    /** Measures each board of a file. Names in a code page that the file does not state are read in the one given. */
    static List<Measured> in(InputFile file, GridOptions grid, Charset codePage) {
        List<MinesFile> parts = InputFile.parts(file.read());
        List<Measured> found = new ArrayList<>();
        for (MinesFile part : parts) {
            Measured row = new Measured(file, found.size() + 1, parts.size());
            row.add(file, grid.applyTo(part), codePage);
            found.add(row);
        }
        return found;
    }

    private void add(InputFile file, MinesFile content, Charset codePage) {
        if (content instanceof MinesFile.OfPosition position) {
            PlayerView view = position.view();
            addSize(view.geometry(), view.totalMines());
            revealed = view.toText().chars().filter(Character::isDigit).count();
            return;
        }
        addBoard(file, file.board(content));
        if (content.recording().isPresent()) {
            values.put(Column.FORMAT, "Subsoil");
            addPlay(PlayMetrics.of(content.recording().get()));
        } else if (content instanceof MouseReplay replay) {
            addPlay(replay.metrics());
            values.put(Column.FORMAT, replay.format());
            values.put(Column.PLAYER, replay.player(codePage));
            values.put(Column.MODE, Labels.word(replay.mode()));
            values.put(Column.CONVERTED, replay.isConverted());
            values.put(Column.FAIR_WIN, replay.isFairWin());
            values.put(Column.FALSE_CLAIMS, String.join("; ", replay.falseClaims()));
        }
    }

    private void addSize(Geometry geometry, int mines) {
        size = geometry.toString();
        values.put(Column.WIDTH, geometry.width());
        values.put(Column.HEIGHT, geometry.height());
        values.put(Column.GRID, Labels.word(geometry.tiling()));
        values.put(Column.WRAP, geometry.wraps());
        values.put(Column.HOLES, geometry.width() * geometry.height() - geometry.cellCount());
        values.put(Column.MINES, mines);
    }

    private void addBoard(InputFile file, Board board) {
        if (!board.isLaid()) {
            throw new SubsoilException(file + " has no layout to measure: its mines are laid by the first reveal");
        }
        BoardMetrics metrics = BoardMetrics.of(board);
        addSize(board.geometry(), board.mineCount());
        values.put(Column.GUESSING, Labels.word(board.config().guessing()));
        values.put(Column.BBBV, metrics.bbbv());
        values.put(Column.OPENINGS, metrics.openings());
        values.put(Column.ISLANDS, metrics.islands());
        values.put(Column.ZINI, metrics.zini());
        values.put(Column.HZINI, metrics.humanZini());
        if (board.status() != BoardStatus.READY) {
            values.put(Column.STATUS, Labels.word(board.status()));
            values.put(Column.SOLVED_BBBV, metrics.solvedBbbv());
        }
    }

    private void addPlay(PlayMetrics play) {
        values.put(Column.SOLVED_BBBV, play.solvedBbbv());
        values.put(Column.TIME, BigDecimal.valueOf(play.millis(), 3));
        addClicks(play.clicks(), Column.LEFT, Column.RIGHT, Column.CHORDS);
        addClicks(play.effectiveClicks(), Column.EFFECTIVE_LEFT, Column.EFFECTIVE_RIGHT, Column.EFFECTIVE_CHORDS);
        addRounded(Column.BBBV_PER_SECOND, play.bbbvPerSecond(), 3);
        addRounded(Column.IOE, play.efficiency(), 3);
        addRounded(Column.CORRECTNESS, play.correctness(), 3);
        addRounded(Column.THROUGHPUT, play.throughput(), 3);
        addRounded(Column.PATH, play.path(), 2);
        addRounded(Column.STNB, play.stnb(), 3);
    }

    private void addClicks(Clicks clicks, Column left, Column right, Column chords) {
        values.put(left, clicks.left());
        values.put(right, clicks.right());
        values.put(chords, clicks.chords());
    }

    private void addRounded(Column column, OptionalDouble value, int decimals) {
        value.ifPresent(
                exact -> values.put(column, BigDecimal.valueOf(exact).setScale(decimals, RoundingMode.HALF_UP)));
    }

    /** Returns a text, a number or a boolean. */
    @Nullable
    Object value(Column column) {
        return values.get(column);
    }

    /** Prints the measures, one to a line. */
    void print(Report report) {
        if (boardsInFile > 1) {
            report.line("board", text(Column.BOARD) + " of " + boardsInFile);
        }
        report.line("size", size);
        report.line("mines", text(Column.MINES));
        if (!values.getOrDefault(Column.GUESSING, "luck").equals("luck")) {
            report.line("guessing", text(Column.GUESSING));
        }
        if (!values.containsKey(Column.BBBV)) {
            report.line("revealed", revealed);
            report.line("3BV", "unknown, since a position does not say where the mines are");
            return;
        }
        printIfAny(report, "3BV", Column.BBBV);
        printIfAny(report, "openings", Column.OPENINGS);
        printIfAny(report, "islands", Column.ISLANDS);
        printIfAny(report, "ZiNi", Column.ZINI);
        printIfAny(report, "HZiNi", Column.HZINI);
        printIfAny(report, "status", Column.STATUS);
        printIfAny(report, "solved 3BV", Column.SOLVED_BBBV);
        if (values.containsKey(Column.TIME)) {
            printPlay(report);
        }
    }

    private void printPlay(Report report) {
        report.line("time", text(Column.TIME) + " s");
        report.line("clicks", clicks(Column.LEFT, Column.RIGHT, Column.CHORDS));
        report.line("3BV/s", text(Column.BBBV_PER_SECOND));
        report.line("IOE", text(Column.IOE));
        report.line("effective clicks", clicks(Column.EFFECTIVE_LEFT, Column.EFFECTIVE_RIGHT, Column.EFFECTIVE_CHORDS));
        report.line("correctness", text(Column.CORRECTNESS));
        report.line("throughput", text(Column.THROUGHPUT));
        printIfAny(report, "path", Column.PATH);
        report.line("STNB", text(Column.STNB));
        printIfAny(report, "format", Column.FORMAT);
        if (values.getOrDefault(Column.CONVERTED, false).equals(true)) {
            report.line("converted", "yes");
        }
        printIfAny(report, "player", Column.PLAYER);
        printIfAny(report, "mode", Column.MODE);
        if (values.get(Column.FAIR_WIN) instanceof Boolean fair) {
            report.line("fair win", fair ? "yes" : "no");
        }
        printIfAny(report, "false claims", Column.FALSE_CLAIMS);
        report.line(
                "definitions",
                "as in ms-toollib. Only the first flag on a real mine is effective. "
                        + (values.containsKey(Column.PATH)
                                ? "The path is in straight lines, at 16 pixels a cell. "
                                : "")
                        + "STNB has the constants 36, 162 and 435, for 8 x 8, 16 x 16 and 30 x 16.");
    }

    private void printIfAny(Report report, String label, Column column) {
        if (!values.getOrDefault(column, "").equals("")) {
            report.line(label, text(column));
        }
    }

    private String clicks(Column left, Column right, Column chords) {
        return text(left) + " left, " + text(right) + " right, " + text(chords) + " chords";
    }

    private String text(Column column) {
        return values.getOrDefault(column, "none").toString();
    }
}
