package dev.subsoil.examples.files;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import java.io.IOException;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * A kind of file that a command writes, and may therefore replace.
 *
 * @param name what a message calls it, such as "a dig save"
 * @param test tells the kind by a file's content; to throw a {@link SubsoilException} is to say no
 */
public record FileKind(String name, Predicate<byte[]> test) {
    public static final FileKind DIG_SAVE = withFormat("a dig save", "subsoil-dig-save");
    public static final FileKind DIG_REPLAY = withFormat("a dig replay", "subsoil-dig-replay");
    public static final FileKind MINES_SAVE = withFormat("a minesweeper save", "subsoil-mines-save");
    public static final FileKind MINES_REPLAY = withFormat("a minesweeper replay", "subsoil-mines-replay");

    /** Returns the kind of the files that a reader takes without a {@link SubsoilException}. */
    public static FileKind readBy(String name, Consumer<byte[]> reader) {
        return new FileKind(name, content -> {
            reader.accept(content);
            return true;
        });
    }

    /** Returns the kind of the text files that pass a test, such as of their first line. */
    public static FileKind ofText(String name, Predicate<String> test) {
        return new FileKind(name, content -> test.test(SaveFiles.decode(content)));
    }

    /** Returns whether a file's content is of this kind. */
    public boolean holds(byte[] content) {
        try {
            return test.test(content);
        } catch (SubsoilException another) {
            return false;
        }
    }

    /** Only the format is read, so that a damaged save can still be replaced by a good one. */
    private static FileKind withFormat(String name, String format) {
        return new FileKind(name, content -> {
            try (JsonParser json = new JsonFactory().createParser(content)) {
                boolean isObject = json.nextToken() == JsonToken.START_OBJECT;
                while (isObject && json.nextToken() == JsonToken.FIELD_NAME) {
                    if (json.currentName().equals("format")) {
                        return format.equals(json.nextTextValue());
                    }
                    json.nextToken();
                    json.skipChildren();
                }
                return false;
            } catch (IOException noJson) {
                return false;
            }
        });
    }
}
