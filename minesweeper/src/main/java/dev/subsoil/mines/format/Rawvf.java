package dev.subsoil.mines.format;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.format.MousePlayer.Button;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.TextGrid;
import dev.subsoil.mines.internal.grid.TextLines;
import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The RAWVF text replay, revisions 3 to 6, which the classic programs' videos are converted to. */
public final class Rawvf {
    private static final String NAME = "RAWVF";
    private static final int USUAL_CELL_PIXELS = 16;
    private static final String SECONDS = "-?\\d{1,9}(?:[.,]\\d{1,9})?";
    private static final Pattern TIME = Pattern.compile(SECONDS);
    private static final Pattern EVENT = Pattern.compile("(" + SECONDS + ")\\h+([A-Za-z]+)");
    private static final Pattern PIXELS = Pattern.compile("\\(\\h*(-?\\d{1,9})\\h+(-?\\d{1,9})\\h*\\)");
    private static final Pattern SIGNATURE = Pattern.compile("(?i)rawvf_version|board\\h*:");
    private static final Set<String> KEYS = Set.of("width", "height", "mines", "marks", "time", "bbbv", "squaresize");

    private final TextLines lines;
    private final Map<String, String> header = new HashMap<>();
    private @Nullable Boolean claimedWin;

    private Rawvf(String text) {
        this.lines = new TextLines(text);
    }

    /**
     * Reads a replay and plays it out. The layout and the mouse events decide the game; its other lines are not needed.
     *
     * @throws InvalidDataException if it is malformed, or ends before the board is won or lost
     */
    public static MouseReplay read(String text) {
        FileLimits.requireSize(text.length(), NAME);
        return new Rawvf(text).read();
    }

    static boolean resembles(String text) {
        return SIGNATURE.matcher(text).region(0, Math.min(text.length(), 4096)).find();
    }

    private MouseReplay read() {
        readHeader();
        Grid grid = Grid.checked(number("Width"), number("Height"));
        TextGrid rows = TextGrid.read(lines, grid, NAME, "0*", "* for a mine and 0 for a safe cell");
        Board board = MineBitmap.board(grid, index -> rows.code(index) == 1)
                .withQuestionMarks("on".equalsIgnoreCase(header.get("marks")));
        if (board.mineCount() != number("Mines")) {
            throw new InvalidDataException(
                    NAME, "the header gives " + number("Mines") + " mines, but the board has " + board.mineCount());
        }
        int cellPixels = header.containsKey("squaresize") ? number("SquareSize") : USUAL_CELL_PIXELS;
        MousePlayer player = new MousePlayer(board, cellPixels, NAME);
        while (lines.next()) {
            readEvent(lines.line(), player);
        }
        if (!player.isOver()) {
            throw lines.error(
                    NAME, "the events end before the board is won or lost, so the file is cut short or altered");
        }
        Long bbbv = header.containsKey("bbbv") ? Long.valueOf(number("BBBV")) : null;
        return player.finish(new Claims(claimedWin, claimedMillis(), bbbv));
    }

    private void readHeader() {
        while (lines.next()) {
            String line = lines.line();
            int colon = line.indexOf(':');
            String key = line.substring(0, Math.max(colon, 0)).trim().toLowerCase(Locale.ROOT);
            String value = line.substring(colon + 1).trim();
            if (key.equals("board")) {
                return;
            } else if (KEYS.contains(key) && !value.isEmpty() && header.put(key, value) != null) {
                throw lines.error(NAME, "the header gives " + Words.quote(key) + " twice");
            }
        }
        throw lines.error(NAME, "the file is cut short or is not a replay: it has no \"Board:\" line");
    }

    private int number(String key) {
        String value = header.get(key.toLowerCase(Locale.ROOT));
        if (value == null) {
            throw new InvalidDataException(NAME, "the header has no \"" + key + ":\" line");
        } else if (!value.matches("0*[1-9]\\d{0,8}")) {
            throw new InvalidDataException(
                    NAME, key + " is " + Words.quote(value) + "; it must be a whole number from 1");
        }
        return Integer.parseInt(value);
    }

    private @Nullable Long claimedMillis() {
        String time = header.get("time");
        if (time != null && !TIME.matcher(time).matches()) {
            throw new InvalidDataException(NAME, "Time is " + Words.quote(time) + "; it must be seconds, as in 20.160");
        }
        return time == null ? null : millis(time);
    }

    private static long millis(String seconds) {
        return new BigDecimal(seconds.replace(',', '.')).movePointRight(3).longValue();
    }

    private void readEvent(String line, MousePlayer player) {
        if (Character.isLetter(line.charAt(0))) {
            return; // "Events:", or a change to the board, which playing the game works out anyway.
        }
        Matcher event = EVENT.matcher(line);
        if (!event.lookingAt()) {
            throw malformed(line);
        }
        String kind = event.group(2).toLowerCase(Locale.ROOT);
        switch (kind) {
            case "won" -> claimedWin = true;
            case "boom", "blast" -> claimedWin = false;
            case "start", "mv", "mt", "sx", "sy" -> {}
            default -> {
                Matcher pixels = PIXELS.matcher(line);
                if (!pixels.find()) {
                    throw malformed(line);
                }
                player.moveTo(millis(event.group(1)), Long.parseLong(pixels.group(1)), Long.parseLong(pixels.group(2)));
                button(kind, player);
            }
        }
    }

    private void button(String kind, MousePlayer player) {
        switch (kind) {
            case "lc" -> player.press(Button.LEFT);
            case "rc" -> player.press(Button.RIGHT);
            case "mc" -> player.press(Button.MIDDLE);
            case "lr" -> player.release(Button.LEFT);
            case "rr" -> player.release(Button.RIGHT);
            case "mr" -> player.release(Button.MIDDLE);
            case "sc" -> player.pressLeftWithShift();
            default ->
                throw lines.error(
                        NAME,
                        Words.unknown(kind, "a mouse event", List.of("lc", "lr", "rc", "rr", "mc", "mr", "sc", "mv")));
        }
    }

    private InvalidDataException malformed(String line) {
        return lines.error(
                NAME, Words.quote(line) + " is cut short or is not an event; one looks like 0.45 rc 4 4 (54 54)");
    }
}
