package dev.subsoil.mines.internal.format.layout;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.format.TathamId;
import dev.subsoil.mines.internal.format.bytes.FileLimits;
import dev.subsoil.mines.internal.grid.TextLines;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A saved game of Mines in Simon Tatham's puzzle collection: lines of {@code KEY:length:value}. */
public final class TathamSave {
    public static final String START = "SAVEFILE";

    private static final String NAME = "Tatham save";
    private static final Set<String> KEYS = Set.of("GAME", "PARAMS", "DESC", "STATEPOS");
    private static final Pattern LINE = Pattern.compile("([A-Z]{1,8}) *:(\\d{1,9}):");
    private static final Pattern MOVE = Pattern.compile("([OFC])(\\d{1,9}),(\\d{1,9});?");

    private final TextLines lines;
    private String key = "";
    private String value = "";

    private TathamSave(String text) {
        lines = new TextLines(text);
    }

    /** Returns the board as the player left it. */
    public static Board read(String text) {
        TathamSave header = new TathamSave(text);
        Map<String, String> values = new HashMap<>();
        while (header.next()) {
            if (KEYS.contains(header.key)) {
                values.put(header.key, header.value);
            }
        }
        String game = header.required(values, "GAME");
        if (!game.equals("Mines")) {
            throw header.lines.error(NAME, "this is a game of " + Words.quote(game) + ", not of Mines");
        }
        Board board = TathamId.read(header.required(values, "PARAMS") + ":" + header.required(values, "DESC"));
        String states = values.getOrDefault("STATEPOS", "1");
        if (!states.matches("\\d{1,9}")) {
            throw header.lines.error(NAME, "STATEPOS is " + Words.quote(states) + "; it must be a whole number");
        }
        for (Click click : new TathamSave(text).clicks(board, Integer.parseInt(states) - 1)) {
            board = click.playOn(board);
        }
        return board;
    }

    private String required(Map<String, String> values, String name) {
        String found = values.get(name);
        if (found == null) {
            throw lines.error(NAME, "the file is cut short: it has no " + name + " line");
        }
        return found;
    }

    private boolean next() {
        if (!lines.next()) {
            return false;
        }
        Matcher line = LINE.matcher(lines.line());
        if (!line.lookingAt()) {
            throw lines.error(NAME, Words.quote(lines.line()) + " is cut short or is not KEY:length:value");
        }
        StringBuilder whole = new StringBuilder();
        lines.appendTo(whole);
        key = line.group(1);
        value = whole.substring(line.end());
        return true;
    }

    /**
     * Returns the first moves, since any after them were undone, or the rest of those after a restart. A request for the
     * solution ends the player's own game.
     */
    private List<Click> clicks(Board board, int moves) {
        List<Click> clicks = new ArrayList<>();
        for (int left = moves; left > 0 && next() && !key.equals("SOLVE"); ) {
            if (key.equals("MOVE")) {
                addClicks(board, clicks);
                left--;
            } else if (key.equals("RESTART")) {
                clicks.clear();
                left--;
            }
        }
        return clicks;
    }

    private void addClicks(Board board, List<Click> clicks) {
        Matcher click = MOVE.matcher(value);
        for (int at = 0; at < value.length(); at = click.end()) {
            Cell cell = click.region(at, value.length()).lookingAt()
                    ? Cell.of(Integer.parseInt(click.group(2)), Integer.parseInt(click.group(3)))
                    : Cell.of(-1, -1);
            if (!board.contains(cell)) {
                throw lines.error(NAME, Words.quote(value) + " is not a move on this board; one looks like O3,4");
            }
            FileLimits.requireRoomForClick(clicks.size(), NAME);
            clicks.add(new Click(value.charAt(at), cell));
        }
    }

    private record Click(char kind, Cell cell) {
        Board playOn(Board board) {
            return (kind == 'O' ? board.reveal(cell) : kind == 'F' ? board.toggleFlag(cell) : board.chord(cell))
                    .board();
        }
    }
}
