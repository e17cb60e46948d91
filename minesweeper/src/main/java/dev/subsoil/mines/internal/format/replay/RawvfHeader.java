package dev.subsoil.mines.internal.format.replay;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.format.MouseReplay.Mode;
import dev.subsoil.mines.internal.format.bytes.MineBitmap;
import dev.subsoil.mines.internal.format.mouse.Claims;
import dev.subsoil.mines.internal.format.mouse.PointerTrack;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.TextGrid;
import dev.subsoil.mines.internal.grid.TextLines;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code Key: value} lines that a RAWVF file starts with, and the board that follows them. */
final class RawvfHeader {
    static final String NAME = "RAWVF";
    static final String SECONDS = "-?\\d{1,9}(?:[.,]\\d{1,9})?";

    /** The keys that the game depends on, and so may stand only once. */
    private static final Set<String> KEYS =
            Set.of("width", "height", "mines", "marks", "time", "bbbv", "squaresize", "originalsquaresize");

    /** Options that make the game easier than the classic one. We do not play them. */
    private static final Set<String> AIDS =
            Set.of("superflag", "elmartechnique", "nonomouse", "autoflag", "lawnmower", "lives");

    private final TextLines lines;
    private final Claims claims;
    private final Map<String, String> values = new HashMap<>();
    private boolean leftClickChords;
    private @Nullable String aid;

    /** Reads up to the rows of the board, and notes what the lines claim. */
    RawvfHeader(TextLines lines, Claims claims) {
        this.lines = lines;
        this.claims = claims;
        readLines();
        claims.mode = aid == null ? claims.mode : Mode.CHEAT;
        String time = values.get("time");
        if (time != null && !time.matches(SECONDS)) {
            throw new InvalidDataException(NAME, "Time is " + Words.quote(time) + "; it must be seconds, as in 20.160");
        }
        claims.millis = time == null ? null : millis(time);
        // Converters write 0 or nothing when the original states no 3BV.
        claims.bbbv = values.getOrDefault("bbbv", "0").equals("0") ? null : Long.valueOf(number("BBBV"));
    }

    private void readLines() {
        while (lines.next()) {
            String line = lines.line();
            int colon = line.indexOf(':');
            String key = line.substring(0, Math.max(colon, 0)).trim().toLowerCase(Locale.ROOT);
            String value = line.substring(colon + 1).trim();
            if (key.equals("board")) {
                return;
            } else if (!value.isEmpty()) {
                read(key, value);
            }
        }
        throw lines.error(NAME, "the file is cut short or is not a replay: it has no \"Board:\" line");
    }

    private void read(String key, String value) {
        String word = value.toLowerCase(Locale.ROOT);
        switch (key) {
            case "player" -> claims.player(value.getBytes(StandardCharsets.UTF_8), true);
            case "program" -> claims.program(value);
            case "converter" -> claims.converted = true;
            case "fair" -> claims.vouchedFor &= !word.equals("no");
            case "mode" -> claims.mode = claims.mode == Mode.CHEAT ? Mode.CHEAT : mode(word);
            case "superclick" -> leftClickChords = word.equals("on");
            case "status" -> result(word).ifPresent(claims::result);
            default -> {
                if (KEYS.contains(key) && values.put(key, value) != null) {
                    throw lines.error(NAME, "the header gives " + Words.quote(key) + " twice");
                } else if (AIDS.contains(key) && !word.matches(key.equals("lives") ? "off|[01]" : "off|0")) {
                    aid = lines.line();
                }
            }
        }
    }

    /** Writers add words of their own, as in "Classic NG" and "Cheat (hinted)". */
    private static Mode mode(String word) {
        if (word.contains("cheat")) {
            return Mode.CHEAT;
        } else if (word.contains("upk")) {
            return Mode.SEEN_BEFORE;
        }
        return switch (word) {
            case "classic", "normal", "standard" -> Mode.CLASSIC;
            case "density" -> Mode.DENSITY;
            default -> Mode.VARIANT;
        };
    }

    /** Returns whether a word of the header or of the events means a win, if it names a result at all. */
    static Optional<Boolean> result(String word) {
        return switch (word) {
            case "won", "win" -> Optional.of(true);
            case "lost", "loss", "lose", "boom", "blast" -> Optional.of(false);
            default -> Optional.empty();
        };
    }

    static long millis(String seconds) {
        return new BigDecimal(seconds.replace(',', '.')).movePointRight(3).longValue();
    }

    Board readBoard() {
        Grid grid = new Grid(number("Width"), number("Height"));
        TextGrid rows = TextGrid.read(lines, grid, NAME, "0*", "* for a mine and 0 for a safe cell");
        Board board = MineBitmap.board(grid, index -> rows.code(index) == 1);
        if (values.containsKey("mines") && board.mineCount() != number("Mines")) {
            throw new InvalidDataException(
                    NAME, "the header gives " + number("Mines") + " mines, but the board has " + board.mineCount());
        }
        return board.withQuestionMarks("on".equalsIgnoreCase(values.get("marks")));
    }

    int cellPixels() {
        return values.containsKey("squaresize") ? number("SquareSize") : PointerTrack.CLASSIC_CELL_PIXELS;
    }

    /** Returns the size of a cell in the second pair of pixels that {@link RawvfWriter} adds, or 0 if there is none. */
    int originalCellPixels() {
        return values.containsKey("originalsquaresize") ? number("OriginalSquareSize") : 0;
    }

    boolean leftClickChords() {
        return leftClickChords;
    }

    /** Returns the line of an option that makes the game easier, if there is one. */
    Optional<String> aid() {
        return Optional.ofNullable(aid);
    }

    private int number(String key) {
        String value = values.get(key.toLowerCase(Locale.ROOT));
        if (value == null) {
            throw new InvalidDataException(NAME, "the header has no \"" + key + ":\" line");
        } else if (!value.matches("0*[1-9]\\d{0,8}")) {
            throw new InvalidDataException(
                    NAME, key + " is " + Words.quote(value) + "; it must be a whole number from 1");
        }
        return Integer.parseInt(value);
    }
}
