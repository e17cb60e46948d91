package dev.subsoil.mines.internal.csv;

import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.internal.stats.Row;
import dev.subsoil.mines.internal.stats.TimePrecision;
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

    private StatisticsWriter() {}

    public static String write(List<Row> rows, TimePrecision precision) {
        Set<String> own = new LinkedHashSet<>();
        rows.forEach(row -> own.addAll(row.notes().keySet()));
        List<Column> columns = Arrays.stream(Column.values())
                .filter(column -> column != Column.LAYOUT
                        || rows.stream().anyMatch(row -> row.result().layout().isPresent()))
                .collect(Collectors.toList());
        StringBuilder csv = new StringBuilder(
                line(columns.stream().map(Column::title), own.stream().map(Cells::value)));
        for (Row row : rows) {
            csv.append(line(
                    columns.stream().map(column -> cell(row.result(), column, precision)),
                    own.stream().map(title -> Cells.value(row.notes().getOrDefault(title, "")))));
        }
        return csv.toString();
    }

    private static String line(Stream<String> ours, Stream<String> own) {
        return Stream.concat(ours, own).map(Cells::quoted).collect(Collectors.joining(",")) + "\n";
    }

    private static String cell(GameResult row, Column column, TimePrecision precision) {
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
            case LAYOUT -> Cells.name(row.layout().orElse(""));
            case ID -> Cells.name(row.id());
        };
    }

    private static String number(OptionalLong value) {
        String digits = value.isPresent() ? Long.toString(value.getAsLong()) : "";
        return digits.length() > MOST_DIGITS ? Cells.name(digits) : digits;
    }
}
