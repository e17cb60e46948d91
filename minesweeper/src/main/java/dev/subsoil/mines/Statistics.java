package dev.subsoil.mines;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The finished boards of a {@link MinesweeperGame}, with times rounded to its precision. Immutable. */
public final class Statistics {
    private static final List<String> COLUMNS =
            List.of("rows", "columns", "mines", "success", "time", "bbbv", "clicks", "assisted");

    private final List<GameResult> rows;
    private final TimePrecision precision;

    Statistics(List<GameResult> exactRows, TimePrecision precision) {
        this.rows = List.copyOf(exactRows.stream()
                .map(row -> row.withMillis(precision.round(row.millis())))
                .collect(Collectors.toList()));
        this.precision = precision;
    }

    /** Returns one row for each board that was won or lost, oldest first. */
    public List<GameResult> rows() {
        return rows;
    }

    /**
     * Returns the table as CSV, with a header and a line feed after each line. The columns are {@code rows},
     * {@code columns}, {@code mines}, {@code success}, {@code time} in seconds, {@code bbbv}, {@code clicks} and
     * {@code assisted}.
     */
    public String toCsv() {
        return lines(millis -> precision.seconds(millis).toPlainString()).stream()
                .map(line -> String.join(",", line) + "\n")
                .collect(Collectors.joining());
    }

    private List<List<String>> lines(LongFunction<String> time) {
        List<List<String>> lines = new ArrayList<>(List.of(COLUMNS));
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
        return other instanceof Statistics that && rows.equals(that.rows) && precision.equals(that.precision);
    }

    @Override
    public int hashCode() {
        return Objects.hash(rows, precision);
    }

    /** Returns the table in aligned columns for a person to read, with times as hours, minutes and seconds. */
    @Override
    public String toString() {
        List<List<String>> lines = lines(precision::clock);
        int[] widths = new int[COLUMNS.size()];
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
