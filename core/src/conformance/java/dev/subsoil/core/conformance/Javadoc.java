package dev.subsoil.core.conformance;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the descriptions of types and their members from the Javadoc in a module's sources, as plain text. */
public final class Javadoc {
    private static final String COMMENT = "/\\*\\*((?:[^*]|\\*(?!/))*+)\\*/";
    private static final String ANNOTATIONS = "(?:\\s*@[\\w.]+(?:\\([^)]*\\))?)*";

    private Javadoc() {}

    /** Returns the first paragraph of a type's comment. */
    public static String of(Class<?> type) {
        return prose(commentOf(type));
    }

    /** Returns the first paragraph about a getter or a component of a record, with no "Returns" before it. */
    public static String of(Class<?> type, String member) {
        if (type.isRecord()) {
            Matcher tag = Pattern.compile("@param " + member + "\\s([\\s\\S]*?)(?=\\* @|\\z)")
                    .matcher(commentOf(type));
            return tag.find() ? prose(tag.group(1)) : "";
        }
        return prose(commentBefore("[\\w\\s<>,.?]+\\s" + member + "\\(\\)", type));
    }

    private static String commentOf(Class<?> type) {
        return commentBefore(
                "[\\w\\s-]*?(?:class|interface|record|enum) (?:Abstract)?" + type.getSimpleName() + "\\b", type);
    }

    private static String commentBefore(String declaration, Class<?> type) {
        Matcher comment = Pattern.compile(COMMENT + ANNOTATIONS + declaration).matcher(source(type));
        assertThat(comment.find())
                .as("Javadoc in %s before %s", type, declaration)
                .isTrue();
        return comment.group(1);
    }

    private static String source(Class<?> type) {
        Path folder = Path.of("src/main/java", type.getPackageName().split("\\.", -1));
        String name = type.getNestHost().getSimpleName() + ".java";
        try {
            return Files.readString(folder.resolve(Files.exists(folder.resolve(name)) ? name : "Abstract" + name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String prose(String comment) {
        String text = comment.replaceAll("(?m)^\\s*\\*", " ")
                .replaceAll("\\{@linkplain\\s+\\S+\\s+([^}]*)}", "$1")
                .replaceAll("\\{@(?:code|link)\\s+#?([^}]*?)(?:\\(\\))?}", "$1")
                .replaceAll("(?s)(<p>|\\s@(param|throws|return|see)\\b).*", "")
                .replaceAll("\\s+", " ")
                .trim()
                .replaceFirst("^Returns ", "");
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }
}
