package dev.subsoil.dig.internal.config.file;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Place;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One text of a config, with the problems that have been traced to it. */
final class Source {
    final JsonNode tree;
    final Problems problems = new Problems();
    final Place root = Place.root(problems);

    /** Empty for a text that came from no file. */
    private final String name;

    private final String text;

    /** Throws if the text is not JSON. */
    Source(String name, String text) {
        this.name = name;
        this.text = text;
        try {
            tree = Json.parse(text, problems);
        } catch (InvalidDataException refusal) {
            throw new InvalidDataException(named(name, refusal.problems()));
        }
    }

    static Source of(Path file) {
        byte[] bytes = SaveFiles.readBytes(file);
        String text;
        try {
            text = SaveFiles.decode(bytes);
        } catch (InvalidDataException refusal) {
            throw new InvalidDataException(named(file.toString(), refusal.problems()));
        }
        return new Source(file.toString(), text);
    }

    /** Returns its problems, each with the file and the line. */
    List<Problem> report() {
        return problems.isEmpty() ? List.of() : named(name, Json.locate(text, problems.list()));
    }

    /** Returns how many characters of a path this text spells out. A list replaces all under it, so it counts as the whole path. */
    int reach(String path) {
        int reach = 0;
        for (JsonNode node = tree; node.isObject(); ) {
            String rest = path.substring(Math.min(path.length(), reach == 0 ? 0 : reach + 1));
            String longest = "";
            for (Map.Entry<String, JsonNode> entry : node.properties()) {
                String key = Words.shorten(entry.getKey());
                if (key.length() > longest.length() && Place.covers(key, rest)) {
                    longest = key;
                    node = entry.getValue();
                }
            }
            if (longest.isEmpty()) {
                return reach;
            }
            reach = path.length() - rest.length() + longest.length();
        }
        return path.length();
    }

    private static List<Problem> named(String name, List<Problem> problems) {
        List<Problem> named = new ArrayList<>();
        for (Problem problem : problems) {
            String separator = name.isEmpty() || problem.path().isEmpty() ? "" : ": ";
            named.add(new Problem(name + separator + problem.path(), problem.line(), problem.message()));
        }
        return named;
    }
}
