package dev.subsoil.mines.internal.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable stack. Stacks share their older items, so copying a game costs nothing however long it has run. */
public final class SharedStack<T> {
    private final @Nullable T top;
    private final @Nullable SharedStack<T> below;
    private final int size;

    private SharedStack(@Nullable T top, @Nullable SharedStack<T> below, int size) {
        this.top = top;
        this.below = below;
        this.size = size;
    }

    public static <T> SharedStack<T> empty() {
        return new SharedStack<>(null, null, 0);
    }

    public static <T> SharedStack<T> of(List<T> oldestFirst) {
        SharedStack<T> stack = empty();
        for (T item : oldestFirst) {
            stack = stack.push(item);
        }
        return stack;
    }

    public SharedStack<T> push(T item) {
        return new SharedStack<>(item, this, size + 1);
    }

    public T top() {
        return Objects.requireNonNull(top);
    }

    public SharedStack<T> pop() {
        return Objects.requireNonNull(below);
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public List<T> newestFirst() {
        List<T> items = new ArrayList<>(size);
        for (SharedStack<T> rest = this; !rest.isEmpty(); rest = rest.pop()) {
            items.add(rest.top());
        }
        return items;
    }

    public List<T> oldestFirst() {
        List<T> items = newestFirst();
        Collections.reverse(items);
        return items;
    }
}
