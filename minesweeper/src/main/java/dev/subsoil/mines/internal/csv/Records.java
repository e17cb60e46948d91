package dev.subsoil.mines.internal.csv;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.mines.internal.grid.TextLines;
import java.util.ArrayList;
import java.util.List;

/** Walks the records of a CSV text that hold anything. A quoted cell may hold separators, quotes and line ends. */
final class Records {
    /** As many as a spreadsheet has. */
    private static final int MOST_CELLS = 16_384;

    private final String text;
    private final char separator;
    private List<String> cells = List.of();
    private int position;
    private int nextLine = 1;
    private int line;

    Records(String text, char separator) {
        this.text = text;
        this.separator = separator;
    }

    /** Moves to the next record, and returns whether there is one. */
    boolean next() {
        while (position < text.length()) {
            line = nextLine;
            cells = readRecord();
            if (cells.stream().anyMatch(cell -> !cell.isEmpty())) {
                return true;
            }
        }
        return false;
    }

    /** Returns the record's cells without the spaces around them. */
    List<String> cells() {
        return cells;
    }

    InvalidDataException error(String path, String message) {
        return new InvalidDataException(List.of(new Problem(path, line, message)));
    }

    private List<String> readRecord() {
        List<String> record = new ArrayList<>();
        do {
            if (record.size() == MOST_CELLS) {
                throw error("", "the row is over the limit of " + MOST_CELLS + " values");
            }
            record.add(readCell());
        } while (position < text.length() && take() == separator);
        return record;
    }

    private String readCell() {
        while (!atCellEnd() && TextLines.isBlank(text.charAt(position))) {
            position++;
        }
        StringBuilder cell = new StringBuilder();
        if (text.startsWith("\"", position)) {
            position++;
            readQuoted(cell);
        }
        while (!atCellEnd()) {
            cell.append(take());
        }
        while (cell.length() > 0 && TextLines.isBlank(cell.charAt(cell.length() - 1))) {
            cell.setLength(cell.length() - 1);
        }
        return cell.toString().trim();
    }

    private void readQuoted(StringBuilder cell) {
        while (position < text.length()) {
            char c = take();
            if (c == '"' && !text.startsWith("\"", position)) {
                return;
            }
            position += c == '"' ? 1 : 0;
            cell.append(c);
        }
        throw error("", "a quote opens here and is never closed; the file may be cut short");
    }

    private boolean atCellEnd() {
        char c = position < text.length() ? text.charAt(position) : '\n';
        return c == separator || c == '\n' || c == '\r';
    }

    /** Takes one character, and any kind of line end as a line feed. */
    private char take() {
        char c = text.charAt(position++);
        if (c != '\n' && c != '\r') {
            return c;
        }
        position += c == '\r' && text.startsWith("\n", position) ? 1 : 0;
        nextLine++;
        return '\n';
    }
}
