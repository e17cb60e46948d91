package dev.subsoil.web.bridge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSBodyImport;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Turns arguments into Java values. An argument is read as a file is, so it gets the same refusals. The ones that a
 * host passes in every frame have a short cut for when they are right.
 */
public final class FromJs {
    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;
    private static final int DEEPEST = 32;
    private static final double LARGEST_EXACT = 0x1p53;

    private FromJs() {}

    /** An empty name leaves the paths of problems as they are in a file. */
    public static <T> T read(JSObject value, String name, Shape<T> shape) {
        Problems problems = new Problems();
        Place at = name.isEmpty() ? Place.root(problems) : Place.root(problems).key(name);
        T result = shape.read(tree(value, at, 0), at);
        problems.throwIfAny();
        return result;
    }

    /** Returns the shape of a value that is only ever an argument. */
    public static <T> Shape<T> reader(BiFunction<JsonNode, Place, T> reader) {
        return Shape.of(reader, (value, out) -> {
            throw new UnsupportedOperationException();
        });
    }

    public static int whole(JSObject value, String name) {
        return isInt(value) ? ((JSNumber) value).intValue() : read(value, name, Shapes.INT);
    }

    public static double number(JSObject value, String name) {
        return JSObjects.typeOf(value).equals("number")
                ? ((JSNumber) value).doubleValue()
                : read(value, name, Shapes.DOUBLE);
    }

    public static Cell cell(JSObject value, String name) {
        JSObject x = member(value, "x");
        JSObject y = member(value, "y");
        return isInt(x) && isInt(y) ? Cell.of(whole(x, name), whole(y, name)) : read(value, name, Shapes.CELL);
    }

    public static byte[] bytes(JSObject value, String name) {
        Int8Array bytes = signedBytes(value);
        if (bytes == null) {
            throw new InvalidDataException(name, "expected a Uint8Array or an ArrayBuffer, found " + sortOf(value));
        }
        return bytes.copyToJavaArray();
    }

    /** Returns the text of a save, which a host may pass as an object or as the text itself. */
    public static String saveText(JSObject value, String name) {
        return sortOf(value).equals("Object") ? stringify(value) : read(value, name, Shapes.TEXT);
    }

    public static Consumer<byte[]> sender(JSObject function, String name) {
        requireFunction(function, name);
        return packet -> call(function, ToJs.bytes(packet));
    }

    public static BiConsumer<String, byte[]> senderToGuests(JSObject function, String name) {
        requireFunction(function, name);
        return (guest, packet) -> call(function, guest, ToJs.bytes(packet));
    }

    private static void requireFunction(JSObject value, String name) {
        if (!JSObjects.typeOf(value).equals("function")) {
            throw new InvalidDataException(name, "expected a function, found " + sortOf(value));
        }
    }

    /** {@code JSON.stringify} would not do: it makes null of NaN, which then means the default, and {} of a Map. */
    private static JsonNode tree(JSObject value, Place at, int depth) {
        if (depth > DEEPEST) {
            throw new InvalidDataException(at.path(), "this is nested too deeply, or holds itself");
        }
        String sort = sortOf(value);
        return switch (sort) {
            case "Null", "undefined" -> NODES.nullNode();
            case "boolean" -> NODES.booleanNode(((JSBoolean) value).booleanValue());
            case "number" -> numberNode(((JSNumber) value).doubleValue());
            case "string", "bigint" -> NODES.textNode(string(value));
            case "Array" -> arrayNode(value, at, depth);
            case "Object" -> objectNode(value, at, depth);
            default -> throw new InvalidDataException(at.path(), "expected plain data, found a " + sort);
        };
    }

    private static JsonNode numberNode(double value) {
        if (value != Math.floor(value) || Math.abs(value) > LARGEST_EXACT) {
            return NODES.numberNode(value);
        }
        return value == (int) value ? NODES.numberNode((int) value) : NODES.numberNode((long) value);
    }

    private static JsonNode arrayNode(JSObject value, Place at, int depth) {
        JSArray<JSObject> elements = asArray(value);
        ArrayNode array = Json.array();
        for (int i = 0; i < elements.getLength(); i++) {
            array.add(tree(elements.get(i), at.index(i), depth + 1));
        }
        return array;
    }

    private static JsonNode objectNode(JSObject value, Place at, int depth) {
        ObjectNode object = Json.object();
        for (String key : definedKeys(value)) {
            object.set(key, tree(member(value, key), at.key(key), depth + 1));
        }
        return object;
    }

    @JSBody(params = "value", script = "return typeof value === 'number' && (value | 0) === value;")
    private static native boolean isInt(JSObject value);

    @JSBody(
            params = {"value", "key"},
            script = "return value == null ? undefined : value[key];")
    private static native JSObject member(JSObject value, String key);

    @JSBody(
            params = "value",
            script = "return Object.keys(value).filter(function(key) { return value[key] !== undefined; });")
    private static native String[] definedKeys(JSObject value);

    @JSBody(params = "value", script = "return value;")
    private static native JSArray<JSObject> asArray(JSObject value);

    @JSBody(params = "value", script = "return String(value);")
    private static native String string(JSObject value);

    @JSBody(params = "value", script = "return JSON.stringify(value);")
    private static native String stringify(JSObject value);

    @JSBody(
            params = {"send", "packet"},
            script = "send(packet);")
    private static native void call(JSObject send, JSObject packet);

    @JSBody(
            params = {"send", "guest", "packet"},
            script = "send(guest, packet);")
    private static native void call(JSObject send, String guest, JSObject packet);

    @JSBody(
            params = "value",
            script = "return runtime.sortOf(value);",
            imports = @JSBodyImport(alias = "runtime", fromModule = Instances.RUNTIME))
    private static native String sortOf(JSObject value);

    @JSBody(
            params = "value",
            script = "return runtime.signedBytes(value);",
            imports = @JSBodyImport(alias = "runtime", fromModule = Instances.RUNTIME))
    private static native Int8Array signedBytes(JSObject value);
}
