package dev.subsoil.mines;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.subsoil.mines.internal.csv.StatisticsReader;
import dev.subsoil.mines.internal.csv.StatisticsWriter;
import dev.subsoil.mines.internal.rules.Modes;
import dev.subsoil.mines.internal.stats.Attempt;
import dev.subsoil.mines.internal.stats.Results;
import dev.subsoil.mines.internal.stats.Row;
import dev.subsoil.mines.internal.stats.TimePrecision;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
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

    private static final List<String> PRINTED_COLUMNS =
            List.of("rows", "columns", "mines", "success", "time", "bbbv", "clicks", "assisted");

    private final List<Row> stored;
    private final List<GameResult> rows;
    private final TimePrecision precision;

    private Statistics(List<Row> completeRows, TimePrecision precision) {
        this.stored = completeRows;
        this.rows = List.copyOf(stored.stream().map(Row::result).collect(Collectors.toList()));
        this.precision = precision;
    }

    Statistics(List<Attempt> attempts, TimePrecision precision, Function<GameResult, String> modeOf) {
        this(
                completed(
                        attempts.stream()
                                .filter(attempt -> !attempt.givenUp())
                                .map(attempt -> new Row(attempt.row(), Map.of()))
                                .collect(Collectors.toList()),
                        precision,
                        modeOf),
                precision);
    }

    /** Rounds the times, and gives a mode and an identity to each row that has none. */
    private static List<Row> completed(List<Row> exact, TimePrecision precision, Function<GameResult, String> modeOf) {
        List<GameResult> results = Results.identified(exact.stream()
                .map(Row::result)
                .map(row -> row.withMillis(precision.round(row.millis()))
                        .withMode(row.mode().isEmpty() ? modeOf.apply(row) : row.mode()))
                .collect(Collectors.toList()));
        return IntStream.range(0, exact.size())
                .mapToObj(index -> exact.get(index).with(results.get(index)))
                .collect(Collectors.toList());
    }

    /**
     * Reads what {@link #toCsv} wrote in any release, also after a spreadsheet has saved it again: with semicolons or
     * tabs, decimal commas, 1 and 0 for booleans, a title above the header, or its columns in another order. Columns of
     * the user's own are kept, and written again with their rows.
     *
     * @throws dev.subsoil.core.InvalidDataException with the line and the column of the first value that is wrong
     */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Statistics parseCsv(String text) {
        StatisticsReader table = StatisticsReader.read(text);
        return new Statistics(
                completed(
                        table.rows(),
                        table.precision(),
                        row -> Modes.of(BoardConfig.of(row.columns(), row.rows(), row.mines()), false)),
                table.precision());
    }

    /** Returns one row for each board that was won or lost, oldest first. */
    public List<GameResult> results() {
        return rows;
    }

    /**
     * Returns these rows and then another table's, at the finer precision of those that have any. A game that is in
     * both, by its {@linkplain GameResult#id() identity}, stands once, so adding a table twice changes nothing.
     */
    public Statistics plus(Statistics later) {
        if (rows.isEmpty() || later.rows.isEmpty()) {
            return rows.isEmpty() ? later : this;
        }
        return new Statistics(
                Results.merged(stored, later.stored),
                precision.decimals() >= later.precision.decimals() ? precision : later.precision);
    }

    /**
     * Returns this table with a date on each row that has none. The library reads no clock, so pass something like
     * {@code LocalDate.now().toString()}; it is kept as text. {@link #plus} keeps the date that a row already has.
     *
     * @throws IllegalArgumentException if the date is blank
     */
    public Statistics dated(String date) {
        String text = date.trim();
        if (text.isEmpty()) {
            throw new IllegalArgumentException("date: it is blank; pass a date such as 2030-01-31");
        }
        return new Statistics(
                stored.stream()
                        .map(row -> row.with(
                                row.result().withDate(row.result().date().orElse(text))))
                        .collect(Collectors.toList()),
                precision);
    }

    /** Returns the rows that pass a test, such as those of one month or those without a pause. */
    public Statistics where(Predicate<GameResult> wanted) {
        return new Statistics(
                IntStream.range(0, rows.size())
                        .filter(index -> wanted.test(rows.get(index)))
                        .mapToObj(stored::get)
                        .collect(Collectors.toList()),
                precision);
    }

    /** Returns the record of each {@linkplain GameResult#mode() mode}, in the order in which they were first played. */
    public Map<String, ModeSummary> byMode() {
        Map<String, List<GameResult>> games =
                rows.stream().collect(Collectors.groupingBy(GameResult::mode, LinkedHashMap::new, Collectors.toList()));
        Map<String, ModeSummary> summaries = new LinkedHashMap<>();
        games.forEach((mode, results) -> summaries.put(mode, new ModeSummary(results)));
        return Collections.unmodifiableMap(summaries);
    }

    /**
     * Returns the table as CSV, with a header and a line feed after each line. The columns begin with {@code rows},
     * {@code columns}, {@code mines}, {@code success}, {@code time} in seconds, {@code bbbv}, {@code clicks} and
     * {@code assisted}, and the other attributes of a {@link GameResult} follow. Text that a spreadsheet would take for
     * a formula or a number has an apostrophe in front.
     */
    @JsonValue
    public String toCsv() {
        return StatisticsWriter.write(stored, precision);
    }

    private List<List<String>> printedLines() {
        List<List<String>> lines = new ArrayList<>(List.of(PRINTED_COLUMNS));
        for (GameResult row : rows) {
            lines.add(Stream.of(
                            row.rows(),
                            row.columns(),
                            row.mines(),
                            row.success(),
                            precision.clock(row.millis()),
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

    /** Returns the main columns aligned for a person to read, with times as hours, minutes and seconds. */
    @Override
    public String toString() {
        List<List<String>> lines = printedLines();
        int[] widths = new int[PRINTED_COLUMNS.size()];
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
