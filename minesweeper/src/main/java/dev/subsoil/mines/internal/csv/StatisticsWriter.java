package dev.subsoil.mines.internal.csv;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator.Feature;
import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.internal.stats.Entry;
import dev.subsoil.mines.internal.stats.GivenUp;
import dev.subsoil.mines.internal.stats.Row;
import dev.subsoil.mines.internal.stats.TimePrecision;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a table of statistics, with the user's own columns after ours. */
public final class StatisticsWriter {
    /** A spreadsheet saves a longer number in short, as 1.23457E+11. */
    private static final int MOST_DIGITS = 11;

    /** A row, and the boards that were given up between it and the next. */
    private record Line(Row row, List<String> givenUp) {}

    private StatisticsWriter() {}

    public static String write(List<Entry> entries, TimePrecision precision) {
        List<Line> lines = lines(entries);
        List<Column> ours = Arrays.stream(Column.values())
                .filter(column -> column.isAlwaysWritten()
                        || lines.stream()
                                .anyMatch(line -> !cell(line, column, precision).isEmpty()))
                .collect(Collectors.toList());
        Set<String> own = new LinkedHashSet<>();
        lines.forEach(line -> own.addAll(line.row.notes().keySet()));
        StringWriter text = new StringWriter();
        try (CsvGenerator csv =
                new CsvFactory().enable(Feature.STRICT_CHECK_FOR_QUOTING).createGenerator(text)) {
            write(
                    csv,
                    ours.stream().map(Column::title),
                    lines.isEmpty() ? titleOfGivenUp(entries) : own.stream().map(Cells::value));
            for (Line line : lines) {
                write(
                        csv,
                        ours.stream().map(column -> cell(line, column, precision)),
                        own.stream().map(title -> Cells.value(line.row.notes().getOrDefault(title, ""))));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** Only wins and losses are rows, so a table with none lists the boards that it has seen in its header. */
    private static Stream<String> titleOfGivenUp(List<Entry> entries) {
        String boards = entries.stream()
                .map(entry -> entry instanceof GivenUp left ? " " + left.board() : "")
                .collect(Collectors.joining());
        return boards.isEmpty() ? Stream.empty() : Stream.of(Column.GIVEN_UP_AFTER.title() + boards);
    }

    /** Boards that were given up before the first row end no streak, and that row only lists them as seen. */
    private static List<Line> lines(List<Entry> entries) {
        List<Line> lines = new ArrayList<>();
        List<String> givenUp = new ArrayList<>();
        for (Entry entry : entries) {
            if (entry instanceof Row row) {
                givenUp = lines.isEmpty() ? givenUp : new ArrayList<>();
                lines.add(new Line(row, givenUp));
            } else if (entry instanceof GivenUp left) {
                givenUp.add(lines.isEmpty() ? left.board() : left.word());
            }
        }
        return lines;
    }

    private static void write(CsvGenerator csv, Stream<String> ours, Stream<String> own) throws IOException {
        csv.writeStartArray();
        for (String cell : Stream.concat(ours, own).collect(Collectors.toList())) {
            csv.configure(Feature.ALWAYS_QUOTE_STRINGS, Cells.holdsSeparator(cell));
            csv.writeString(cell);
        }
        csv.writeEndArray();
    }

    private static String cell(Line line, Column column, TimePrecision precision) {
        GameResult row = line.row.result();
        return switch (column) {
            case ROWS -> Integer.toString(row.rows());
            case COLUMNS -> Integer.toString(row.columns());
            case MINES -> Integer.toString(row.mines());
            case SUCCESS -> Boolean.toString(row.success());
            case TIME -> precision.seconds(row.millis()).toPlainString();
            case BBBV -> Integer.toString(row.bbbv());
            case CLICKS -> Long.toString(row.clicks());
            case ASSISTED -> Boolean.toString(row.assisted());
            case RETRY -> Boolean.toString(row.retry());
            case MODE -> Cells.name(row.mode());
            case DATE -> Cells.value(row.date().orElse(""));
            case SOLVED_BBBV ->
                row.solvedBbbv().isPresent() ? "" + row.solvedBbbv().getAsInt() : "";
            case REVEALS -> number(row.reveals());
            case FLAGS -> number(row.flags());
            case CHORDS -> number(row.chords());
            case PAUSES -> number(row.pauses());
            case MISTAKES -> number(row.mistakes());
            case SEED -> number(row.seed());
            case ID -> Cells.name(row.id());
            case LAYOUT_ID -> Cells.name(row.layout().orElse(""));
            case GIVEN_UP_AFTER -> Cells.name(String.join(" ", line.givenUp));
        };
    }

    private static String number(OptionalLong value) {
        String digits = value.isPresent() ? Long.toString(value.getAsLong()) : "";
        return digits.length() > MOST_DIGITS ? Cells.name(digits) : digits;
    }
}
