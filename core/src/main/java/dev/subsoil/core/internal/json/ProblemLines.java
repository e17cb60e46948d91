package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.subsoil.core.Problem;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Place;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Finds the lines of problems by a second pass over the text, so that reading a good file pays nothing for them. */
final class ProblemLines {
    private static final Pattern INDEX = Pattern.compile("\\[(\\d{1,9})]");

    private final Map<String, Integer> lines = new HashMap<>();

    /** The indexes that occur in any problem's path, so that a long list costs no path for each element. */
    private final Set<Integer> indexes = new HashSet<>();

    private ProblemLines() {}

    /** A path that the text lacks, such as a missing key's, gets the line of the nearest value around it. */
    static List<Problem> locate(String text, List<Problem> problems) {
        ProblemLines finder = new ProblemLines();
        for (Problem problem : problems) {
            for (String path = problem.path(); !path.isEmpty(); path = parent(path)) {
                finder.lines.put(path, 0);
            }
            for (Matcher index = INDEX.matcher(problem.path()); index.find(); ) {
                finder.indexes.add(Integer.valueOf(index.group(1)));
            }
        }
        try (JsonParser parser = JsonText.parser(JsonText.unmarked(text))) {
            parser.nextToken();
            finder.visit(parser, "");
        } catch (IOException e) {
            throw new UncheckedIOException(e); // The same text has just been parsed.
        }
        return problems.stream()
                .map(problem -> new Problem(problem.path(), finder.lineOf(problem.path()), problem.message()))
                .collect(Collectors.toList());
    }

    private void visit(JsonParser parser, String path) throws IOException {
        if (!parser.currentToken().isStructStart()) {
            return;
        }
        for (int index = 0; !parser.nextToken().isStructEnd(); index++) {
            int line = parser.currentTokenLocation().getLineNr();
            String child = null;
            if (parser.currentToken() == JsonToken.FIELD_NAME) {
                child = Place.join(path, Words.shorten(parser.currentName()));
                parser.nextToken();
            } else if (indexes.contains(index)) {
                child = path + "[" + index + "]";
            }
            if (child == null || lines.replace(child, line) == null) {
                parser.skipChildren();
            } else {
                visit(parser, child);
            }
        }
    }

    private int lineOf(String path) {
        int line = lines.getOrDefault(path, 0);
        return line > 0 || path.isEmpty() ? line : lineOf(parent(path));
    }

    private static String parent(String path) {
        return path.substring(0, Math.max(0, Math.max(path.lastIndexOf('.'), path.lastIndexOf('['))));
    }
}
