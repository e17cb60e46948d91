package dev.subsoil.mines.internal.csv;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.internal.grid.TextLines;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Where each column of a table stands. */
final class Header {
    private static final char[] SEPARATORS = {',', ';', '\t', '|'};

    /** A line that names this many columns is the header, and not a title above it. */
    private static final int TELLING_TITLES = 4;

    private static final int MOST_LINES_ABOVE = 1000;

    private final Map<Column, Integer> known = new EnumMap<>(Column.class);
    private final Map<String, Integer> own = new LinkedHashMap<>();
    private final List<String> titles;
    private String givenUp = "";

    /** Reads the record that a reader stands on. */
    Header(Records records) {
        titles = records.cells();
        for (int place = 0; place < titles.size(); place++) {
            String title = Cells.unguarded(titles.get(place));
            if (title.startsWith(Column.GIVEN_UP_AFTER.title() + " ")) {
                givenUp = title.substring(title.indexOf(' '));
                title = Column.GIVEN_UP_AFTER.title();
            }
            Column column = Column.titled(title).orElse(null);
            if (!title.isEmpty() && (column == null ? own.put(title, place) : known.put(column, place)) != null) {
                throw records.error("header", "the column " + Words.quote(title) + " stands twice; it must stand once");
            }
        }
        for (Column column : Column.values()) {
            if (column.isRequired() && !known.containsKey(column)) {
                throw records.error("header", missing(column));
            }
        }
    }

    /** Returns a reader that stands on the header, and splits at whatever separates its titles. */
    static Records find(String text) {
        TextLines lines = new TextLines(text);
        boolean empty = true;
        for (int seen = 0; seen < MOST_LINES_ABOVE && lines.next(); seen++) {
            empty = false;
            for (char separator : SEPARATORS) {
                Records records = new Records(text, lines, separator);
                if (lines.line().indexOf(separator) >= 0 && isHeader(records)) {
                    return records;
                }
            }
        }
        throw new InvalidDataException(
                "",
                (empty ? "the text is empty" : "no line is a header") + "; it must have the header "
                        + Arrays.stream(Column.values())
                                .filter(Column::isRequired)
                                .map(Column::title)
                                .collect(Collectors.joining(",")));
    }

    private static boolean isHeader(Records records) {
        try {
            return records.next()
                    && records.cells().stream()
                                    .filter(cell -> Column.titled(cell).isPresent())
                                    .count()
                            >= TELLING_TITLES;
        } catch (InvalidDataException aTitleOrAnotherSeparator) {
            return false;
        }
    }

    private String missing(Column column) {
        for (String title : own.keySet()) {
            String refusal = Words.unknown(title, "a column", List.of(column.title()));
            if (refusal.endsWith("?")) {
                return refusal;
            }
        }
        return "the column " + Words.quote(column.title()) + " is missing";
    }

    /** Returns the boards that were given up before any row, which follow the title of their column. */
    String givenUp() {
        return givenUp;
    }

    /** Refuses a row that is cut short, or has a value under no title. */
    void checkFits(Records records) {
        List<String> cells = records.cells();
        boolean cutShort = known.values().stream().anyMatch(place -> place >= cells.size());
        if (cutShort || cells.stream().skip(titles.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw records.error("", "the row has " + cells.size() + " values, but the header has " + titles.size());
        }
    }

    /** Returns a row's cell, which is empty if the table has no such column. */
    String cell(Column column, List<String> row) {
        return cell(known.getOrDefault(column, row.size()), row);
    }

    /** Returns what a row holds in the user's own columns. One without a title is named for its place. */
    Map<String, String> notes(List<String> row) {
        Map<String, String> notes = new LinkedHashMap<>();
        for (int place = 0; place < titles.size(); place++) {
            String title = Cells.unguarded(titles.get(place));
            if (title.isEmpty() ? !cell(place, row).isEmpty() : own.containsKey(title)) {
                notes.put(title.isEmpty() ? "column " + (place + 1) : title, cell(place, row));
            }
        }
        return notes;
    }

    private static String cell(int place, List<String> row) {
        return place < row.size() ? Cells.unguarded(row.get(place)) : "";
    }
}
