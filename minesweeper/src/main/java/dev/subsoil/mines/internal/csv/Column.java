package dev.subsoil.mines.internal.csv;

import java.util.Locale;
import java.util.Optional;

/** The columns of the statistics, in the order in which they are written. */
enum Column {
    ROWS,
    COLUMNS,
    MINES,
    SUCCESS,
    TIME,
    BBBV,
    CLICKS,
    ASSISTED,
    RETRY,
    MODE,
    DATE,
    SOLVED_BBBV,
    REVEALS,
    FLAGS,
    CHORDS,
    PAUSES,
    MISTAKES,
    SEED,
    ID,
    LAYOUT_ID,
    GIVEN_UP_AFTER;

    /** Finds a column by its title, in any case and however its words are joined. */
    static Optional<Column> titled(String title) {
        String letters = title.replace(" ", "").replace("_", "").replace("-", "");
        for (Column column : values()) {
            if (column.name().replace("_", "").equalsIgnoreCase(letters)) {
                return Optional.of(column);
            }
        }
        return Optional.empty();
    }

    String title() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Most tables need neither of the last columns, which are written only when some row does. */
    boolean isAlwaysWritten() {
        return compareTo(ID) <= 0;
    }

    /** The first release wrote only these. */
    boolean isRequired() {
        return compareTo(ASSISTED) <= 0;
    }
}
