package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.schema.Place;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Takes values to text and back through their codecs. */
public final class Json {
    private static final JsonNodeFactory NODES = new CompactNodes();

    private Json() {}

    public static ObjectNode object() {
        return NODES.objectNode();
    }

    public static ArrayNode array() {
        return NODES.arrayNode();
    }

    /** Reads a document, or throws every problem in it with its path and line. */
    public static <T> T read(String text, Codec<T> codec) {
        return read(text, codec, HeapBudget.ofThisJvm());
    }

    static <T> T read(String text, Codec<T> codec, HeapBudget heap) {
        Problems problems = new Problems();
        T value = codec.read(JsonText.parse(text, problems, heap), Place.root(problems));
        if (!problems.isEmpty()) {
            throw new InvalidDataException(ProblemLines.locate(text, problems.list()));
        }
        return value;
    }

    /** Parses a document that is read in stages. Throws on a syntax error; a repeated key only adds a problem. */
    public static JsonNode parse(String text, Problems problems) {
        return JsonText.parse(text, problems, HeapBudget.ofThisJvm());
    }

    /** Gives the problems of a text that has been parsed their lines. */
    public static List<Problem> locate(String text, List<Problem> problems) {
        return ProblemLines.locate(text, problems);
    }

    /** Writes one line, with no line end. */
    public static String compact(JsonNode tree) {
        return JsonPrinter.print(tree, false);
    }

    /** Writes indented lines for a person to edit. */
    public static String pretty(JsonNode tree) {
        return JsonPrinter.print(tree, true);
    }

    /** Applies an RFC 7396 patch, but keeps a null that removes nothing, so that the reader can tell a misspelled key. */
    public static JsonNode merge(JsonNode base, JsonNode patch) {
        if (!patch.isObject()) {
            return patch;
        }
        ObjectNode merged = object();
        if (base instanceof ObjectNode old) {
            merged.setAll(old);
        }
        for (Map.Entry<String, JsonNode> entry : patch.properties()) {
            if (entry.getValue().isNull() && merged.has(entry.getKey())) {
                merged.remove(entry.getKey());
            } else {
                merged.set(entry.getKey(), merge(merged.path(entry.getKey()), entry.getValue()));
            }
        }
        return merged;
    }

    /** Describes where two trees first differ, as in "lives: 9 instead of 3". */
    public static Optional<String> firstDifference(JsonNode found, JsonNode expected, Place at) {
        if (found.equals(expected)) {
            return Optional.empty();
        } else if (found.isObject() && expected.isObject()) {
            Set<String> keys = new LinkedHashSet<>();
            expected.fieldNames().forEachRemaining(keys::add);
            found.fieldNames().forEachRemaining(keys::add);
            return keys.stream()
                    .filter(key -> !found.path(key).equals(expected.path(key)))
                    .findFirst()
                    .flatMap(key -> firstDifference(found.path(key), expected.path(key), at.key(key)));
        } else if (found.isArray() && expected.isArray()) {
            int index = 0;
            while (found.path(index).equals(expected.path(index))) {
                index++;
            }
            return firstDifference(found.path(index), expected.path(index), at.index(index));
        }
        return Optional.of(at.path() + ": " + Place.describe(found) + " instead of " + Place.describe(expected));
    }

    private static final class CompactNodes extends JsonNodeFactory {
        private static final long serialVersionUID = 1;

        @Override
        public ObjectNode objectNode() {
            return new ObjectNode(this, new Members());
        }
    }
}
