package dev.subsoil.core.internal;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import java.util.ArrayList;
import java.util.List;

/** Collects what is wrong with an input, so that it can all be reported at once. */
public final class Problems {
    /** Past this many, a longer list helps nobody and costs memory. */
    private static final int MOST = 100;

    private final List<Problem> found = new ArrayList<>();
    private boolean closed;

    public void add(String path, String message) {
        if (closed) {
            return;
        }
        if (found.size() < MOST) {
            found.add(Problem.at(path, message));
        } else {
            found.add(Problem.at("", "there are more problems; only the first " + MOST + " are listed"));
            close();
        }
    }

    /** Adds a problem unless the value is from {@code min} to {@code max}, and returns whether it is. */
    public boolean inRange(String path, double value, double min, double max) {
        boolean inside = value >= min && value <= max;
        if (!inside) {
            add(
                    path,
                    Words.number(value) + " is out of range; it must be " + Words.number(min) + " to "
                            + Words.number(max));
        }
        return inside;
    }

    /** Returns whether more problems would go unlisted, so that a long check can stop. */
    public boolean isFull() {
        return closed;
    }

    /** Takes no more problems. */
    public void close() {
        closed = true;
    }

    public boolean isEmpty() {
        return found.isEmpty();
    }

    public List<Problem> list() {
        return List.copyOf(found);
    }

    public void throwIfAny() {
        if (!found.isEmpty()) {
            throw new InvalidDataException(found);
        }
    }
}
