package dev.subsoil.mines;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.mines.internal.csv.StatisticsReader;
import dev.subsoil.mines.internal.csv.StatisticsWriter;
import dev.subsoil.mines.internal.rules.Modes;
import dev.subsoil.mines.internal.stats.Attempt;
import dev.subsoil.mines.internal.stats.Entry;
import dev.subsoil.mines.internal.stats.Ledger;
import dev.subsoil.mines.internal.stats.Results;
import dev.subsoil.mines.internal.stats.Row;
import dev.subsoil.mines.internal.stats.TimePrecision;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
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

    final Opaque opaque = Opaque.FIELDS;

    private final List<Entry> entries;
    private final List<GameResult> rows;
    private final TimePrecision precision;

    private Statistics(List<Entry> complete, TimePrecision precision) {
        this.entries = Ledger.settled(complete);
        this.rows = List.copyOf(Ledger.results(entries));
        this.precision = precision;
    }

    Statistics(List<Attempt> attempts, TimePrecision precision, Function<GameResult, String> modeOf) {
        this(completed(Ledger.of(attempts), precision, modeOf), precision);
    }

    /** Rounds the times, and gives a mode and an identity to each row that has none. */
    private static List<Entry> completed(
            List<Entry> exact, TimePrecision precision, Function<GameResult, String> modeOf) {
        List<Entry> rounded = Ledger.map(
                exact,
                row -> row.withMillis(precision.round(row.millis()))
                        .withMode(row.mode().isEmpty() ? modeOf.apply(row) : Results.plainSpaces(row.mode())));
        Iterator<GameResult> identified =
                Results.identified(Ledger.results(rounded)).iterator();
        return Ledger.map(rounded, row -> identified.next());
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
                        table.entries(),
                        table.precision(),
                        row -> Modes.of(BoardConfig.of(row.columns(), row.rows(), row.mines()), false)),
                table.precision());
    }

    /** Returns one row for each board that was won or lost, oldest first, going by their dates where they have any. */
    public List<GameResult> results() {
        return rows;
    }

    /**
     * Returns these rows and then another table's, at the finer precision of those that have any. A game that is in
     * both, by its {@linkplain GameResult#id() identity}, stands once, so adding a table twice changes nothing. A
     * row whose layout the record has seen before becomes a {@linkplain GameResult#retry() retry}.
     */
    public Statistics plus(Statistics later) {
        boolean finer = rows.isEmpty() || (!later.rows.isEmpty() && later.precision.decimals() > precision.decimals());
        return new Statistics(Ledger.merged(entries, later.entries), finer ? later.precision : precision);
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
        return new Statistics(Ledger.map(entries, row -> row.withDate(row.date().orElse(text))), precision);
    }

    /** Returns the rows that pass a test, such as those of one month. A board that was given up still ends its streak. */
    public Statistics where(Predicate<GameResult> wanted) {
        return new Statistics(
                entries.stream()
                        .filter(entry -> !(entry instanceof Row row) || wanted.test(row.result()))
                        .collect(Collectors.toList()),
                precision);
    }

    /** Returns the record of each {@linkplain GameResult#mode() mode}, in the order in which they were first played. */
    public Map<String, ModeSummary> byMode() {
        Map<String, ModeSummary> summaries = new LinkedHashMap<>();
        Ledger.byMode(entries).forEach((mode, ofMode) -> summaries.put(mode, new ModeSummary(ofMode)));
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
        return StatisticsWriter.write(entries, precision);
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
                && byMode().equals(that.byMode())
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
