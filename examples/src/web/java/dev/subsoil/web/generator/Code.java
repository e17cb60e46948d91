package dev.subsoil.web.generator;

import java.util.Collection;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** The generated text: type declarations, and the Java methods that convert. Each is made once, under its name. */
final class Code {
    private final Map<String, String> declarations = new TreeMap<>();
    private final Map<String, String> methods = new TreeMap<>();
    private final Set<String> begun = new HashSet<>();
    private int variables;

    /** Declares a type, and returns its name. */
    String declare(String name, Supplier<String> text) {
        return once(declarations, "type ", name, text);
    }

    /** Adds members to the Java class, and returns their name. */
    String define(String name, Supplier<String> text) {
        return once(methods, "method ", name, text);
    }

    private String once(Map<String, String> into, String sort, String name, Supplier<String> text) {
        if (begun.add(sort + name)) {
            try {
                into.put(name, text.get());
            } catch (Conversion.Unconvertible e) {
                begun.remove(sort + name);
                throw e;
            }
        }
        return name;
    }

    /** Returns a Java lambda that converts one value to JavaScript. */
    String lambda(Conversion conversion) {
        String variable = "v" + variables++;
        return variable + " -> " + conversion.toJs.apply(variable);
    }

    String declarations() {
        return String.join("\n", declarations.values());
    }

    String methods() {
        return String.join("\n", methods.values());
    }

    static String quoted(Collection<String> words, String separator) {
        return words.stream().map(word -> '"' + word + '"').collect(Collectors.joining(separator));
    }

    static String arrayOf(String element) {
        return element.contains(" ") ? "(" + element + ")[]" : element + "[]";
    }

    static String property(String javadoc, String name, boolean optional, String type) {
        return comment(javadoc, "  ") + "  " + name + (optional ? "?: " : ": ") + type + ";\n";
    }

    static String object(String javadoc, String name, CharSequence properties) {
        return comment(javadoc, "") + "export interface " + name + " {\n" + properties + "}\n";
    }

    static String alias(String javadoc, String name, String type) {
        return comment(javadoc, "") + "export type " + name + " = " + type + ";\n";
    }

    /** Turns Javadoc into the Markdown that editors show for TypeScript. */
    static String comment(String javadoc, String indent) {
        String text = javadoc.replaceAll("(?s)\\s*@param .*?(?=\\n\\s*@|\\z)", "")
                .replaceAll("@throws \\S+", "@throws")
                .replaceAll("[\\w.]*(InvalidData|Subsoil)Exception", "SubsoilError")
                .replaceAll("\\{@link(?:plain)?\\s+[\\w.#]+(?:\\([^)]*\\))?\\s+([^}]+)}", "$1")
                .replaceAll("\\{@link(?:plain)?\\s+(?:[a-z]+\\.)*(\\w+)#(\\w+)[^}]*}", "`$1.$2`")
                .replaceAll("\\{@link(?:plain)?\\s+(?:[a-z]+\\.)*#?([\\w.]+)[^}]*}", "`$1`")
                .replaceAll("\\{@code\\s+((?:[^{}]|\\{[^{}]*})*)}", "`$1`")
                .replace("<li>", "- ")
                .replaceAll("</?(p|ul|ol|li|pre|em|b|i)>", "")
                .strip();
        if (!text.contains("\n")) {
            return text.isEmpty() ? "" : indent + "/** " + text + " */\n";
        }
        return text.lines()
                .map(line -> (indent + " * " + line.strip()).stripTrailing() + "\n")
                .collect(Collectors.joining("", indent + "/**\n", indent + " */\n"));
    }
}
