package dev.subsoil.mines.internal.csv;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.stats.Entry;
import dev.subsoil.mines.internal.stats.GivenUp;
import dev.subsoil.mines.internal.stats.Results;
import dev.subsoil.mines.internal.stats.Row;
import dev.subsoil.mines.internal.stats.TimePrecision;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.StringTokenizer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a table of statistics, as it was written or as a spreadsheet saved it again. */
public final class StatisticsReader {
    private static final int MOST_ENTRIES = 2_000_000;

    /** A program that takes a column for fractions writes 9 as 9.0, and is exact up to 15 digits. */
    private static final Pattern WITH_POINT = Pattern.compile("(-?\\d{1,15})[.,]0+");

    private static final Pattern THOUSANDS = Pattern.compile("-?[1-9]\\d{0,2}[.,]000");
    private static final Pattern WHOLE = Pattern.compile("\\d{1,16}");
    private static final Pattern SECONDS = Pattern.compile("\\d{1,13}(?:[.,]\\d{1,20})?(?:[eE][-+]?\\d{1,2})?");
    private static final Pattern SEED = Pattern.compile("-?\\d{1,19}");

    // A spreadsheet writes booleans in its user's language.
    private static final List<String> YES = List.of("true", "1", "yes", "y", "t", "wahr", "vrai", "verdadero", "vero");
    private static final List<String> NO = List.of("false", "0", "no", "n", "f", "falsch", "faux", "falso");

    private final Records records;
    private final Header header;
    private final List<Entry> entries = new ArrayList<>();
    private int decimals;

    private StatisticsReader(String text) {
        records = Header.find(text);
        header = new Header(records);
    }

    public static StatisticsReader read(String text) {
        StatisticsReader table = new StatisticsReader(text);
        table.readGivenUp(table.header.givenUp());
        while (table.records.next()) {
            table.header.checkFits(table.records);
            table.entries.add(table.row());
            table.readGivenUp(table.cell(Column.GIVEN_UP_AFTER));
        }
        return table;
    }

    public List<Entry> entries() {
        return entries;
    }

    /** Returns the precision of the finest time in the table. */
    public TimePrecision precision() {
        return new TimePrecision(decimals);
    }

    private Row row() {
        GameResult.Builder row = GameResult.builder()
                .rows(size(Column.ROWS))
                .columns(size(Column.COLUMNS))
                .mines(size(Column.MINES))
                .success(flag(Column.SUCCESS))
                .millis(millis())
                .bbbv(size(Column.BBBV))
                .clicks(whole(Column.CLICKS, 1, Results.LARGEST_COUNT))
                .assisted(flag(Column.ASSISTED))
                .retry(text(Column.RETRY).isPresent() && flag(Column.RETRY))
                .id(cell(Column.ID))
                .mode(cell(Column.MODE))
                .date(text(Column.DATE))
                .layout(text(Column.LAYOUT_ID))
                .seed(seed())
                .reveals(count(Column.REVEALS))
                .flags(count(Column.FLAGS))
                .chords(count(Column.CHORDS))
                .pauses(count(Column.PAUSES))
                .mistakes(count(Column.MISTAKES));
        if (text(Column.SOLVED_BBBV).isPresent()) {
            row.solvedBbbv((int) whole(Column.SOLVED_BBBV, 0, size(Column.BBBV)));
        }
        return new Row(row.build(), header.notes(records.cells()));
    }

    private void readGivenUp(String list) {
        for (StringTokenizer words = new StringTokenizer(list); words.hasMoreTokens(); ) {
            if (entries.size() >= MOST_ENTRIES) {
                throw records.error("", "the table is over the limit of 2,000,000 boards");
            }
            entries.add(GivenUp.parse(words.nextToken()));
        }
    }

    private int size(Column column) {
        return (int) whole(column, 1, Grid.MAX_CELLS);
    }

    private OptionalLong count(Column column) {
        return text(column).isPresent()
                ? OptionalLong.of(whole(column, 0, Results.LARGEST_COUNT))
                : OptionalLong.empty();
    }

    private long whole(Column column, long least, long most) {
        String value = digits(column);
        long number = WHOLE.matcher(value).matches() ? Long.parseLong(value) : -1;
        if (number < least || number > most) {
            throw refusal(column, "a whole number from " + least + " to " + most);
        }
        return number;
    }

    /** Returns a whole number without its decimals. Three zeros are decimals only in a table whose rows have them too. */
    private String digits(Column column) {
        String value = cell(column);
        if (THOUSANDS.matcher(value).matches()
                && !THOUSANDS.matcher(cell(Column.ROWS)).matches()) {
            throw refusal(
                    column, "clear, as its zeros may be thousands or decimals; write the number without a separator");
        }
        Matcher withPoint = WITH_POINT.matcher(value);
        return withPoint.matches() ? withPoint.group(1) : value;
    }

    private OptionalLong seed() {
        String value = digits(Column.SEED);
        if (value.isEmpty()) {
            return OptionalLong.empty();
        } else if (!SEED.matcher(value).matches() || new BigInteger(value).bitLength() >= Long.SIZE) {
            throw refusal(
                    Column.SEED,
                    "a whole number of 64 bits with all its digits and no separators; if a spreadsheet rounded it, clear it");
        }
        return OptionalLong.of(Long.parseLong(value));
    }

    private long millis() {
        BigDecimal seconds = SECONDS.matcher(cell(Column.TIME)).matches() ? decimal(cell(Column.TIME)) : null;
        if (seconds == null
                || seconds.stripTrailingZeros().scale() > TimePrecision.FINEST
                || seconds.doubleValue() * 1000 > (double) Results.LARGEST_COUNT) {
            throw refusal(Column.TIME, "a number of seconds with up to 3 decimals");
        }
        decimals = Math.max(decimals, Math.min(seconds.scale(), TimePrecision.FINEST));
        return seconds.movePointRight(TimePrecision.FINEST).longValueExact();
    }

    private boolean flag(Column column) {
        String word = cell(column).toLowerCase(Locale.ROOT);
        if (!YES.contains(word) && !NO.contains(word)) {
            throw refusal(column, "true or false");
        }
        return YES.contains(word);
    }

    private Optional<String> text(Column column) {
        return Optional.of(cell(column)).filter(text -> !text.isEmpty());
    }

    private String cell(Column column) {
        return header.cell(column, records.cells());
    }

    private InvalidDataException refusal(Column column, String wanted) {
        return records.error(column.title(), Words.quote(cell(column)) + " is not " + wanted);
    }

    private static BigDecimal decimal(String number) {
        return new BigDecimal(number.replace(',', '.'));
    }
}
