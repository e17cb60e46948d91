package dev.subsoil.examples.mines.commands;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import dev.subsoil.examples.mines.commands.Measured.Column;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import java.util.regex.Pattern;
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

    private static final Pattern TEXT_OR_JSON =
            Pattern.compile("(file: .*\\R)?(board: .*\\R)?size: .*\\Rmines: |\\[\\R\\{\"file\":");

    void write(List<Measured> rows, boolean nameFiles, PrintWriter out) {
        switch (this) {
            case TEXT -> writeText(rows, nameFiles, new Report(out));
            case CSV -> writeCsv(rows, out);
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

    /** Returns whether a text is what an earlier run wrote, and nothing more. */
    static boolean wrote(String text) {
        List<String> titles = List.of(text.lines().findFirst().orElse("").split(",", -1));
        boolean isTable = titles.size() > Column.FALSE_CLAIMS.ordinal()
                && Arrays.stream(Column.values())
                        .map(StatsFormat::name)
                        .toList()
                        .containsAll(titles);
        return isTable || TEXT_OR_JSON.matcher(text).lookingAt();
    }

    private static void writeCsv(List<Measured> rows, PrintWriter out) {
        CsvFactory factory = new CsvFactory().enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING);
        try (CsvGenerator csv = factory.createGenerator(out)) {
            csv.disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET);
            writeCsvLine(csv, StatsFormat::name);
            for (Measured row : rows) {
                writeCsvLine(csv, column -> csvField(row.value(column)));
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static void writeCsvLine(CsvGenerator csv, Function<Column, String> fieldOf) throws IOException {
        csv.writeStartArray();
        for (Column column : Column.values()) {
            String field = fieldOf.apply(column);
            // A spreadsheet may split at these too.
            csv.configure(CsvGenerator.Feature.ALWAYS_QUOTE_STRINGS, field.contains(";") || field.contains("\t"));
            csv.writeString(field);
        }
        csv.writeEndArray();
    }

    /** An apostrophe in front keeps a stranger's text from being run or converted. */
    private static String csvField(@Nullable Object value) {
        if (!(value instanceof String text)) {
            return value == null ? "" : value.toString();
        }
        String inert = FORMULA.matcher(text).replaceAll("$1'");
        return NOT_TEXT.matcher(inert).matches() ? "'" + inert : inert;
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
