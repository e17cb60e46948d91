package dev.subsoil.mines.internal.json;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.mines.internal.grid.Grid;
import java.util.Optional;
import java.util.function.Function;

/**
 * A grid in JSON: one string with a slash between rows. A list of rows would pass the limit on values for a tall board.
 */
public final class RowsJson {
    private RowsJson() {}

    public static String of(String lines) {
        return lines.replace('\n', '/');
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
        return checkSize(found.width(), found.height(), wanted.width(), wanted.height(), at);
    }

    static boolean checkSize(int width, int height, int wantedWidth, int wantedHeight, Place at) {
        boolean fits = width == wantedWidth && height == wantedHeight;
        if (!fits) {
            at.problem("the rows make " + width + " x " + height + " cells, but the board is " + wantedWidth + " x "
                    + wantedHeight);
        }
        return fits;
    }
}
