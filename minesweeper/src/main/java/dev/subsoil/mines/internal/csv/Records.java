package dev.subsoil.mines.internal.csv;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.mines.internal.grid.TextLines;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Walks the records of a CSV text that hold anything, from one of its lines on. */
final class Records {
    /** As many as a spreadsheet has. */
    private static final int MOST_CELLS = 16_384;

    private final CsvParser parser;
    private final int linesAbove;
    private List<String> cells = List.of();
    private int line;

    Records(String text, TextLines from, char separator) {
        linesAbove = from.number() - 1;
        int start = from.offset();
        while (text.charAt(start) != separator && TextLines.isBlank(text.charAt(start))) {
            start++;
        }
        try {
            StringReader rest = new StringReader(text);
            rest.skip(start);
            parser = new CsvFactory().enable(CsvParser.Feature.TRIM_SPACES).createParser(rest);
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    /** Moves to the next record, and returns whether there is one. */
    boolean next() {
        try {
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                line = linesAbove + parser.currentLocation().getLineNr();
                cells = readRecord();
                if (cells.stream().anyMatch(cell -> !cell.isEmpty())) {
                    return true;
                }
            }
            return false;
        } catch (IOException malformed) {
            throw error("", "a quote opens here and does not close at the end of its value; the file may be cut short");
        }
    }

    private List<String> readRecord() throws IOException {
        List<String> record = new ArrayList<>();
        while (parser.nextToken() == JsonToken.VALUE_STRING) {
            if (record.size() == MOST_CELLS) {
                throw error("", "the row is over the limit of " + MOST_CELLS + " values");
            }
            record.add(trimmed(parser.getText()).replace("\r\n", "\n").replace('\r', '\n'));
        }
        return record;
    }

    private static String trimmed(String cell) {
        int start = 0;
        int end = cell.length();
        while (start < end && TextLines.isBlank(cell.charAt(start))) {
            start++;
        }
        while (start < end && TextLines.isBlank(cell.charAt(end - 1))) {
            end--;
        }
        return cell.substring(start, end);
    }

    /** Returns the record's cells without the spaces around them. */
    List<String> cells() {
        return cells;
    }

    InvalidDataException error(String path, String message) {
        return new InvalidDataException(List.of(new Problem(path, line, message)));
    }
}
