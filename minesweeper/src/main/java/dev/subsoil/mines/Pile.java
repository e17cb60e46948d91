package dev.subsoil.mines;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An immutable stack. Piles share their older items, so copying a game costs nothing however long it has run. */
final class Pile<T> {
    private final @Nullable T top;
    private final @Nullable Pile<T> below;
    private final int size;

    private Pile(@Nullable T top, @Nullable Pile<T> below, int size) {
        this.top = top;
        this.below = below;
        this.size = size;
    }

    static <T> Pile<T> empty() {
        return new Pile<>(null, null, 0);
    }

    static <T> Pile<T> of(List<T> oldestFirst) {
        Pile<T> pile = empty();
        for (T item : oldestFirst) {
            pile = pile.push(item);
        }
        return pile;
    }

    Pile<T> push(T item) {
        return new Pile<>(item, this, size + 1);
    }

    T top() {
        return Objects.requireNonNull(top);
    }

    Pile<T> pop() {
        return Objects.requireNonNull(below);
    }

    int size() {
        return size;
    }

    boolean isEmpty() {
        return size == 0;
    }

    List<T> newestFirst() {
        List<T> items = new ArrayList<>(size);
        for (Pile<T> rest = this; !rest.isEmpty(); rest = rest.pop()) {
            items.add(rest.top());
        }
        return items;
    }

    List<T> oldestFirst() {
        List<T> items = newestFirst();
        Collections.reverse(items);
        return items;
    }
}
