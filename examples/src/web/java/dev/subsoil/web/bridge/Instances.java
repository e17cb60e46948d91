package dev.subsoil.web.bridge;

import dev.subsoil.core.InvalidDataException;
import java.util.List;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSBodyImport;
import org.teavm.jso.JSExceptions;
import org.teavm.jso.JSObject;

/** Ties the instances of the package's classes to the Java objects that they stand for. runtime.js has the other half. */
public final class Instances {
    static final String RUNTIME = "./runtime.js";

    private Instances() {}

    @JSBody(
            params = {"instance", "java"},
            script = "return runtime.bind(instance, java);",
            imports = @JSBodyImport(alias = "runtime", fromModule = RUNTIME))
    public static native JSObject bind(JSObject instance, Object java);

    @JSBody(
            params = {"java", "className"},
            script = "return runtime.wrap(java, className);",
            imports = @JSBodyImport(alias = "runtime", fromModule = RUNTIME))
    public static native JSObject wrap(Object java, String className);

    @JSBody(
            params = {"instance", "className", "place"},
            script = "return runtime.unwrap(instance, className, place);",
            imports = @JSBodyImport(alias = "runtime", fromModule = RUNTIME))
    public static native Object unwrap(JSObject instance, String className, String place);

    /** Converts a getter's value only when it has changed, since a host may read a config in every frame. */
    public static JSObject kept(JSObject instance, String getter, Object value, ToJs.Element conversion) {
        JSObject last = recall(instance, getter, value);
        return last != null ? last : remember(instance, getter, value, conversion.convert(value));
    }

    /** Returns the error for a host to catch. One that JavaScript threw, such as a host's own, stays as it was. */
    public static JSObject error(RuntimeException thrown, ToJs.Element problem) {
        if (thrown.getClass() == RuntimeException.class) {
            return JSExceptions.getJSException(thrown);
        }
        List<?> problems = thrown instanceof InvalidDataException refusal ? refusal.problems() : List.of();
        return newError(String.valueOf(thrown.getMessage()), ToJs.list(problems, problem));
    }

    /** It never returns, but has a result so that a call of it can end a method. */
    @JSBody(params = "error", script = "throw error;")
    public static native JSObject raise(JSObject error);

    @JSBody(
            params = {"message", "problems"},
            script = "return new runtime.SubsoilError(message, problems);",
            imports = @JSBodyImport(alias = "runtime", fromModule = RUNTIME))
    private static native JSObject newError(String message, JSObject problems);

    @JSBody(
            params = {"instance", "getter", "source"},
            script = "return runtime.recall(instance, getter, source);",
            imports = @JSBodyImport(alias = "runtime", fromModule = RUNTIME))
    private static native JSObject recall(JSObject instance, String getter, Object source);

    @JSBody(
            params = {"instance", "getter", "source", "value"},
            script = "return runtime.remember(instance, getter, source, value);",
            imports = @JSBodyImport(alias = "runtime", fromModule = RUNTIME))
    private static native JSObject remember(JSObject instance, String getter, Object source, JSObject value);
}
