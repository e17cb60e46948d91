package dev.subsoil.examples.mines.commands;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.examples.mines.commands.Measured.Column;
import java.io.PrintWriter;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The ways in which {@code mines stats} writes what it measured. */
enum StatsFormat {
    TEXT,
    CSV,
    JSON;

    /** Where a spreadsheet would start a formula: at the start, or after what it may take for a separator. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\t\r\n])(?=[\\s\"]*[-=+@\uFF0D\uFF1D\uFF0B\uFF20])");

    /** What a spreadsheet would turn into a number, a date or a truth value, such as 007, 1E5, 3/4 or May 5. */
    private static final Pattern NOT_TEXT = Pattern.compile(
            "(?i)\\s*(?:true|false|[\\s\\p{Sc}(.,]*\\d[-+\\d\\s.,:/%e)]*(?:[ap]m)?"
                    + "|[-\\d\\s]*(?=.*\\d)(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}[-\\d\\s,]*)\\s*");

    void write(List<Measured> rows, boolean nameFiles, PrintWriter out) {
        switch (this) {
            case TEXT -> writeText(rows, nameFiles, new Report(out));
            case CSV -> {
                out.println(csvLine(StatsFormat::name));
                rows.forEach(row -> out.println(csvLine(column -> csvField(row.value(column)))));
            }
            case JSON -> writeJson(rows, out);
        }
        out.flush();
    }

    private static void writeText(List<Measured> rows, boolean nameFiles, Report report) {
        for (int i = 0; i < rows.size(); i++) {
            if (i > 0) {
                report.out().println();
            }
            if (nameFiles) {
                report.line("file", String.valueOf(rows.get(i).value(Column.FILE)));
            }
            rows.get(i).print(report);
        }
    }

    private static String name(Column column) {
        return column.name().toLowerCase(Locale.ROOT);
    }

    private static String csvLine(Function<Column, String> field) {
        return Arrays.stream(Column.values()).map(field).collect(Collectors.joining(","));
    }

    /** An apostrophe in front keeps a stranger's text from being run or converted. */
    private static String csvField(@Nullable Object value) {
        if (!(value instanceof String text)) {
            return value == null ? "" : value.toString();
        }
        String inert = FORMULA.matcher(text).replaceAll("$1'");
        inert = NOT_TEXT.matcher(inert).matches() ? "'" + inert : inert;
        return inert.matches("[^\",;\t\r\n]*") ? inert : '"' + inert.replace("\"", "\"\"") + '"';
    }

    /** Writes an array with a game on each line. */
    private static void writeJson(List<Measured> rows, PrintWriter out) {
        ObjectMapper mapper = new ObjectMapper();
        out.println("[");
        for (int i = 0; i < rows.size(); i++) {
            ObjectNode object = mapper.createObjectNode();
            for (Column column : Column.values()) {
                object.putPOJO(name(column), rows.get(i).value(column));
            }
            out.println(object + (i + 1 < rows.size() ? "," : ""));
        }
        out.println("]");
    }
}
