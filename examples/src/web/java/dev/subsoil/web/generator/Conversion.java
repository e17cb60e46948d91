package dev.subsoil.web.generator;

import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * How the values of one Java type cross between the languages. Each part is made on demand, so that the package holds
 * only the directions that its calls use, and asking for one that there is not throws {@link Unconvertible}.
 */
final class Conversion {
    /** The type in TypeScript. */
    final String declared;

    /** The type of an argument in TypeScript, which may allow more. */
    String accepted;

    /** Turns a Java expression of any static type into one of the JavaScript value. */
    UnaryOperator<String> toJs = value -> missing();

    /** Gives a Java expression of the shape that reads it. */
    Supplier<String> shape = this::missing;

    /** Turns the Java expressions of a JavaScript value and of its name into one of the Java value. */
    Argument fromJs = (value, name) -> "FromJs.read(" + value + ", " + name + ", " + shape.get() + ")";

    /** A JavaScript condition on {@code %s} that tells it from what another overload takes, or empty. */
    String test = "";

    /** Whether it is a parameter that JavaScript does not pass. */
    boolean isImplied;

    /** Whether it is a config or a part of one, which seldom changes and is slow to convert. */
    boolean isConfig;

    interface Argument {
        String read(String value, String name);
    }

    /** Says that a type cannot cross in the direction that was asked for. */
    static final class Unconvertible extends RuntimeException {
        private static final long serialVersionUID = 1;

        Unconvertible(String type) {
            super(type + " has no conversion");
        }
    }

    Conversion(String declared) {
        this.declared = declared;
        accepted = declared;
    }

    /** Sets {@link #toJs} to a template with {@code %s} for the value. */
    Conversion writtenBy(String template) {
        toJs = value -> template.replace("%s", value);
        return this;
    }

    Conversion shapedBy(String expression) {
        shape = () -> expression;
        return this;
    }

    /** Sets {@link #fromJs} to a call of a method that takes the value and its name. */
    Conversion readBy(String method) {
        fromJs = (value, name) -> method + "(" + value + ", " + name + ")";
        return this;
    }

    Conversion testedBy(String condition) {
        test = condition;
        return this;
    }

    static Conversion implied(String expression) {
        Conversion implied = new Conversion("never");
        implied.isImplied = true;
        implied.fromJs = (value, name) -> expression;
        return implied;
    }

    private String missing() {
        throw new Unconvertible(declared);
    }
}
