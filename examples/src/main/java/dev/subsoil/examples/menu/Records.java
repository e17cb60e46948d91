package dev.subsoil.examples.menu;

import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;

/**
 * What is stored of one game at one difficulty.
 *
 * @param saves the newest first
 * @param scores the best first
 * @param problems a message for each file that could not be used
 * @param kept whether the game stores anything at all
 */
record Records(List<Row> saves, List<Row> scores, List<String> problems, boolean kept) {
    /** The rows that each list shows. */
    static final int ROWS = 5;

    static final Records NEVER_KEPT = new Records(List.of(), List.of(), List.of(), false);

    /** A save to carry on, or a score to watch. */
    record Row(String heading, String detail, Instant written, Supplier<Sitting> open) {}
}
