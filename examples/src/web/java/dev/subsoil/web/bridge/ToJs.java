package dev.subsoil.web.bridge;

import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Shape;
import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.core.JSBoolean;
import org.teavm.jso.core.JSNumber;
import org.teavm.jso.core.JSString;
import org.teavm.jso.typedarrays.Int8Array;

/** Turns Java values into JavaScript's. */
public final class ToJs {
    private ToJs() {}

    /** Converts one element. A {@link Function} would wrap each result as a Java object. */
    public interface Element {
        JSObject convert(Object value);
    }

    public static JSObject number(double value) {
        return JSNumber.valueOf(value);
    }

    public static JSObject flag(boolean value) {
        return JSBoolean.valueOf(value);
    }

    public static JSObject text(String value) {
        return JSString.valueOf(value);
    }

    public static JSObject int64(long value) {
        return written(out -> out.exactNumber(value));
    }

    public static JSObject orElse(@Nullable Object value, Element element, JSObject absent) {
        return value == null ? absent : element.convert(value);
    }

    public static JSObject list(Collection<?> values, Element element) {
        JSArray<JSObject> array = new JSArray<>();
        for (Object value : values) {
            array.push(element.convert(value));
        }
        return array;
    }

    /** An enum as a key is spelt by its own conversion. */
    public static JSObject map(Map<?, ?> values, Element key, Element element) {
        JSObject object = object();
        if (!values.isEmpty()) {
            for (Map.Entry<?, ?> entry : values.entrySet()) {
                put(object, key.convert(entry.getKey()), element.convert(entry.getValue()));
            }
        }
        return object;
    }

    /** Returns what a file would hold for a value. */
    public static <T> JSObject shaped(Shape<T> shape, T value) {
        return written(out -> shape.write(value, out));
    }

    public static JSObject bytes(byte[] bytes) {
        return unsigned(Int8Array.copyFromJavaArray(bytes));
    }

    @JSBody(script = "return null;")
    public static native JSObject none();

    @JSBody(params = "text", script = "return JSON.parse(text);")
    public static native JSObject parsed(String text);

    /** Gives an object a key that holds null, unless it has that key. */
    @JSBody(
            params = {"object", "key"},
            script = "if (!(key in object)) { object[key] = null; } return object;")
    public static native JSObject withKey(JSObject object, String key);

    private static JSObject written(Consumer<Output> writer) {
        Document document = new Document();
        writer.accept(document);
        return document.values.get(0);
    }

    @JSBody(script = "return {};")
    private static native JSObject object();

    /** A kind may be called "__proto__", which an assignment would lose. */
    @JSBody(
            params = {"into", "key", "value"},
            script = "if (Array.isArray(into)) { into.push(value); }"
                    + " else if (key !== '__proto__') { into[key] = value; }"
                    + " else { Object.defineProperty(into, key,"
                    + " {value: value, enumerable: true, writable: true, configurable: true}); }")
    private static native void put(JSObject into, JSObject key, JSObject value);

    @JSBody(params = "bytes", script = "return new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length);")
    private static native JSObject unsigned(Int8Array bytes);

    private static final class Document extends Output {
        final JSArray<JSObject> values = new JSArray<>();
        private final Deque<JSObject> outer = new ArrayDeque<>();
        private JSObject container = values;
        private String key = "";

        @Override
        public Output key(String name) {
            key = name;
            return this;
        }

        @Override
        public void text(String value) {
            add(ToJs.text(value));
        }

        @Override
        public void number(long value) {
            add(ToJs.number((double) value));
        }

        @Override
        public void number(double value) {
            add(ToJs.number(value));
        }

        @Override
        public void flag(boolean value) {
            add(ToJs.flag(value));
        }

        @Override
        public void nothing() {
            add(none());
        }

        @Override
        protected void open(boolean isList) {
            JSObject opened = isList ? new JSArray<JSObject>() : object();
            add(opened);
            outer.push(container);
            container = opened;
        }

        @Override
        protected void close(boolean isList) {
            container = outer.pop();
        }

        private void add(JSObject value) {
            ToJs.put(container, ToJs.text(key), value);
        }
    }
}
