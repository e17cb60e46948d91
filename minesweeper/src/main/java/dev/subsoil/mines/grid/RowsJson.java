package dev.subsoil.mines.grid;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.internal.json.Place;
import java.util.Optional;
import java.util.function.Function;

/**
 * A grid in JSON: one string with a slash between rows. A list of rows would pass the limit on values for a tall board.
 */
public final class RowsJson {
    /** The rows of the tallest board: a cell and a slash each. */
    private static final int LONGEST_STRING = 2 * Grid.MAX_CELLS;

    private RowsJson() {}

    /** Returns a document unless one string in it is longer than any board's. Parsing one takes five bytes a character. */
    public static String withinLimit(String json) {
        for (int open = json.indexOf('"'), close; open >= 0; open = json.indexOf('"', close + 1)) {
            close = json.indexOf('"', open + 1);
            close = close < 0 ? json.length() : close;
            if (close - open - 1 > LONGEST_STRING) {
                throw new InvalidDataException("", "a string in the JSON is over the limit of 8,000,000 characters");
            }
        }
        return json;
    }

    public static JsonNode write(String lines) {
        return TextNode.valueOf(lines.replace('\n', '/'));
    }

    /** Hands stored rows to a text parser, and turns its refusal into a problem at a place. */
    public static <T> Optional<T> read(String rows, Place at, Function<String, T> parser) {
        try {
            return Optional.of(parser.apply(rows.replace('/', '\n')));
        } catch (InvalidDataException refusal) {
            for (Problem problem : refusal.problems()) {
                boolean namesRow = problem.line() == 0 || problem.message().startsWith("row ");
                at.problem((namesRow ? "" : "in row " + problem.line() + ", ") + problem.message());
            }
            return Optional.empty();
        }
    }

    /** Reports rows that are not the size that they should be, and returns whether they are. */
    public static boolean checkSize(Grid found, Grid wanted, Place at) {
        if (!found.equals(wanted)) {
            at.problem("the rows make " + found + " cells, but the board is " + wanted);
        }
        return found.equals(wanted);
    }
}
