package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Consumer;

/** Takes values to text and back through their shapes. */
public final class Json {
    /** Any JSON at all, as Jackson's tree. */
    public static final Shape<JsonNode> TREE = Shape.of((node, at) -> node, Json::copy);

    private Json() {}

    public static ObjectNode object() {
        return new ObjectNode(JsonNodeFactory.instance, new Members());
    }

    public static ArrayNode array() {
        return JsonNodeFactory.instance.arrayNode();
    }

    /** Reads a document, or throws every problem in it with its path and line. */
    public static <T> T read(String text, Shape<T> shape) {
        return read(text, shape, HeapBudget.ofThisJvm());
    }

    static <T> T read(String text, Shape<T> shape, HeapBudget heap) {
        Problems problems = new Problems();
        T value = shape.read(JsonText.parse(text, problems, heap), Place.root(problems));
        if (!problems.isEmpty()) {
            throw new InvalidDataException(ProblemLines.locate(text, problems.list()));
        }
        return value;
    }

    /** Reads the value that a host's own parser stands on, or throws every problem in it with its path. */
    public static <T> T read(JsonParser parser, BiFunction<JsonNode, Place, T> reader) throws IOException {
        Problems problems = new Problems();
        Place root = Place.root(problems);
        T value = reader.apply(new TreeReader(parser, HeapBudget.ofThisJvm()).value(root, 1), root);
        problems.throwIfAny();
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
    public static <T> String compact(Shape<T> shape, T value) {
        return TextOutput.compact(out -> shape.write(value, out));
    }

    /** Writes indented lines for a person to edit. */
    public static <T> String pretty(Shape<T> shape, T value) {
        return TextOutput.pretty(out -> shape.write(value, out));
    }

    /** Returns what a reader would find in a document. */
    public static JsonNode tree(Consumer<Output> writer) {
        return parse(TextOutput.compact(writer), new Problems());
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

    private static void copy(JsonNode node, Output out) {
        if (node.isObject()) {
            out.beginObject();
            node.properties().forEach(member -> copy(member.getValue(), out.key(member.getKey())));
            out.end();
        } else if (node.isArray()) {
            out.beginList();
            node.forEach(element -> copy(element, out));
            out.end();
        } else if (node.isTextual()) {
            out.text(node.textValue());
        } else if (node.isIntegralNumber()) {
            out.number(node.longValue());
        } else if (node.isNumber()) {
            out.number(node.doubleValue());
        } else if (node.isBoolean()) {
            out.flag(node.booleanValue());
        } else {
            out.nothing();
        }
    }
}
