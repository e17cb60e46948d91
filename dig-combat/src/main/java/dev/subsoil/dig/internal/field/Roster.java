package dev.subsoil.dig.internal.field;

import java.util.Arrays;

/**
 * A list of bodies, oldest first, that keeps those it has dropped and uses them again. So a rewind makes no garbage.
 *
 * @param <T> the sort of body
 */
public abstract class Roster<T extends Body> {
    private T[] bodies;
    private int size;
    private int made;

    protected Roster(T[] room) {
        bodies = room;
    }

    /** Takes over a list that is full. */
    protected Roster(T[] bodies, int size) {
        this.bodies = bodies;
        this.size = size;
        made = size;
    }

    protected abstract T blank();

    public final int size() {
        return size;
    }

    public final T get(int index) {
        return bodies[index];
    }

    /** Lengthens the list by a body whose fields the caller must set. */
    protected final T append() {
        resize(size + 1);
        return bodies[size - 1];
    }

    protected final void resize(int length) {
        if (length > bodies.length) {
            bodies = Arrays.copyOf(bodies, Math.max(length, 2 * bodies.length));
        }
        while (made < length) {
            bodies[made++] = blank();
        }
        size = length;
    }

    /** Takes a body out, and keeps the order of the rest. */
    protected final void drop(T body) {
        int index = 0;
        while (bodies[index] != body) {
            index++;
        }
        System.arraycopy(bodies, index + 1, bodies, index, --size - index);
        bodies[size] = body;
    }

    protected final void swap(int one, int other) {
        T body = bodies[one];
        bodies[one] = bodies[other];
        bodies[other] = body;
    }
}
