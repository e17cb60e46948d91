package dev.subsoil.mines.internal.stats;

import dev.subsoil.mines.GameResult;
import java.util.Map;

/**
 * A result as a table holds it.
 *
 * @param notes the cells of columns that a user added to a CSV file, which are written back with the row
 */
public record Row(GameResult result, Map<String, String> notes) implements Entry {
    public Row with(GameResult other) {
        return new Row(other, notes);
    }
}
