package dev.subsoil.mines;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.TextLines;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Reads a table of statistics. No value holds a separator but a decimal comma, so a line needs only splitting. */
final class StatisticsCsv {
    static final List<String> COLUMNS =
            List.of("rows", "columns", "mines", "success", "time", "bbbv", "clicks", "assisted");

    private static final Pattern WHOLE = Pattern.compile("\\d{1,16}(?:[.,]0+)?");
    private static final Pattern SECONDS = Pattern.compile("\\d{1,13}(?:[.,]\\d{1,3})?");

    private final TextLines lines;
    private List<String> header = List.of();
    private List<String> values = List.of();
    private int decimals;

    private StatisticsCsv(String text) {
        lines = new TextLines(text);
    }

    static Statistics read(String text) {
        return new StatisticsCsv(text).table();
    }

    private Statistics table() {
        if (!lines.next() || (lines.line().startsWith("sep=") && !lines.next())) {
            throw new InvalidDataException(
                    "", "the text is empty; it must start with the header " + String.join(",", COLUMNS));
        }
        char separator = lines.line().contains(";") ? ';' : lines.line().contains("\t") ? '\t' : ',';
        header = split(separator);
        checkHeader();
        List<GameResult> rows = new ArrayList<>();
        while (lines.next()) {
            values = split(separator);
            if (!values.isEmpty()) {
                rows.add(row());
            }
        }
        return new Statistics(rows, new TimePrecision(decimals));
    }

    /** A column of the user's own is refused, since writing the table again would lose it. */
    private void checkHeader() {
        for (String column : header) {
            if (!COLUMNS.contains(column)) {
                throw lines.error("header", Words.unknown(column, "a column", COLUMNS));
            }
        }
        for (String column : COLUMNS) {
            int count = Collections.frequency(header, column);
            if (count != 1) {
                throw lines.error(
                        "header", "the column " + Words.quote(column) + " must stand once, not " + count + " times");
            }
        }
    }

    /** Leaves out the empty cells that a spreadsheet pads a line with. */
    private List<String> split(char separator) {
        List<String> cells = new ArrayList<>();
        StringBuilder cell = new StringBuilder();
        boolean quoted = false;
        for (char c : (lines.line() + separator).toCharArray()) {
            if (c == '"') {
                quoted = !quoted;
            } else if (c == separator && !quoted) {
                cells.add(cell.toString().trim().toLowerCase(Locale.ROOT));
                cell.setLength(0);
            } else {
                cell.append(c);
            }
        }
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    private GameResult row() {
        if (values.size() != COLUMNS.size()) {
            throw lines.error("", "the row has " + values.size() + " values, but the header has " + COLUMNS.size());
        }
        return GameResult.builder()
                .rows((int) whole("rows", Grid.MAX_CELLS))
                .columns((int) whole("columns", Grid.MAX_CELLS))
                .mines((int) whole("mines", Grid.MAX_CELLS))
                .success(flag("success"))
                .millis(millis())
                .bbbv((int) whole("bbbv", Grid.MAX_CELLS))
                .clicks(whole("clicks", SaveChecks.LARGEST_COUNT))
                .assisted(flag("assisted"))
                .build();
    }

    private long whole(String column, long most) {
        String value = value(column);
        long number = WHOLE.matcher(value).matches() ? decimal(value).longValueExact() : 0;
        if (number < 1 || number > most) {
            throw refusal(column, "a whole number from 1 to " + most);
        }
        return number;
    }

    private long millis() {
        if (!SECONDS.matcher(value("time")).matches()) {
            throw refusal("time", "a number of seconds with up to 3 decimals");
        }
        BigDecimal seconds = decimal(value("time"));
        decimals = Math.max(decimals, seconds.scale());
        return seconds.movePointRight(TimePrecision.FINEST).longValueExact();
    }

    private boolean flag(String column) {
        if (!List.of("true", "false").contains(value(column))) {
            throw refusal(column, "true or false");
        }
        return value(column).equals("true");
    }

    private String value(String column) {
        return values.get(header.indexOf(column));
    }

    private InvalidDataException refusal(String column, String wanted) {
        return lines.error(column, Words.quote(value(column)) + " is not " + wanted);
    }

    private static BigDecimal decimal(String number) {
        return new BigDecimal(number.replace(',', '.'));
    }
}
