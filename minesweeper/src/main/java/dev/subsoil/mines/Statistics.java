package dev.subsoil.mines;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The finished boards of a {@link MinesweeperGame}, with times rounded to its precision. It is immutable. To keep a
 * record over many games, join theirs with {@link #plus} and store {@link #toCsv}; an {@code ObjectMapper} uses that text.
 */
public final class Statistics {
    /** The table with no rows. */
    public static final Statistics EMPTY = new Statistics(List.of(), new TimePrecision(TimePrecision.FINEST));

    private final List<GameResult> rows;
    private final TimePrecision precision;

    Statistics(List<GameResult> exactRows, TimePrecision precision) {
        this.rows = List.copyOf(exactRows.stream()
                .map(row -> row.withMillis(precision.round(row.millis())))
                .collect(Collectors.toList()));
        this.precision = precision;
    }

    /**
     * Reads what {@link #toCsv} wrote, also after a spreadsheet has saved it again: with semicolons or tabs, decimal
     * commas, quotes, capitals, or its columns in another order.
     *
     * @throws dev.subsoil.core.InvalidDataException with the line and the column of the first value that is wrong
     */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Statistics parseCsv(String text) {
        return StatisticsCsv.read(text);
    }

    /** Returns one row for each board that was won or lost, oldest first. */
    public List<GameResult> results() {
        return rows;
    }

    /** Returns these rows and then another table's, at the finer precision of those that have any. */
    public Statistics plus(Statistics later) {
        if (rows.isEmpty() || later.rows.isEmpty()) {
            return rows.isEmpty() ? later : this;
        }
        List<GameResult> both = new ArrayList<>(rows);
        both.addAll(later.rows);
        return new Statistics(both, precision.decimals() >= later.precision.decimals() ? precision : later.precision);
    }

    /**
     * Returns the table as CSV, with a header and a line feed after each line. The columns are {@code rows},
     * {@code columns}, {@code mines}, {@code success}, {@code time} in seconds, {@code bbbv}, {@code clicks} and
     * {@code assisted}.
     */
    @JsonValue
    public String toCsv() {
        return lines(millis -> precision.seconds(millis).toPlainString()).stream()
                .map(line -> String.join(",", line) + "\n")
                .collect(Collectors.joining());
    }

    private List<List<String>> lines(LongFunction<String> time) {
        List<List<String>> lines = new ArrayList<>(List.of(StatisticsCsv.COLUMNS));
        for (GameResult row : rows) {
            lines.add(Stream.of(
                            row.rows(),
                            row.columns(),
                            row.mines(),
                            row.success(),
                            time.apply(row.millis()),
                            row.bbbv(),
                            row.clicks(),
                            row.assisted())
                    .map(String::valueOf)
                    .collect(Collectors.toList()));
        }
        return lines;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Statistics that
                && rows.equals(that.rows)
                && (rows.isEmpty() || precision.equals(that.precision));
    }

    @Override
    public int hashCode() {
        return rows.hashCode();
    }

    /** Returns the table in aligned columns for a person to read, with times as hours, minutes and seconds. */
    @Override
    public String toString() {
        List<List<String>> lines = lines(precision::clock);
        int[] widths = new int[StatisticsCsv.COLUMNS.size()];
        for (List<String> line : lines) {
            Arrays.setAll(
                    widths, column -> Math.max(widths[column], line.get(column).length()));
        }
        return lines.stream()
                .map(line -> IntStream.range(0, widths.length)
                        .mapToObj(column -> String.format(Locale.ROOT, "%" + widths[column] + "s", line.get(column)))
                        .collect(Collectors.joining("  ")))
                .collect(Collectors.joining("\n"));
    }
}
