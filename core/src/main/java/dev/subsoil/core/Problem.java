package dev.subsoil.core;

import java.io.Serializable;

/**
 * One thing that is wrong with a config, a file or a text board.
 *
 * @param path where it is, such as {@code rounds[2].enemies[0].kind}; empty for the input as a whole
 * @param line its line in the text, from 1; 0 when it has none
 * @param message the value at fault and what is allowed instead
 */
public record Problem(String path, int line, String message) implements Serializable {
    /** Returns a problem that has no line. */
    public static Problem at(String path, String message) {
        return new Problem(path, 0, message);
    }

    @Override
    public String toString() {
        return (path.isEmpty() ? "" : path + ": ") + message + (line > 0 ? " (line " + line + ")" : "");
    }
}
