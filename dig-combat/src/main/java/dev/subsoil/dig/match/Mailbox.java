package dev.subsoil.dig.match;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** What waits to be drained. If nobody drains it, the oldest goes. */
final class Mailbox<T> {
    private final Deque<T> waiting = new ArrayDeque<>();
    private final int capacity;

    Mailbox(int capacity) {
        this.capacity = capacity;
    }

    void add(T item) {
        if (waiting.size() == capacity) {
            waiting.removeFirst();
        }
        waiting.addLast(item);
    }

    void addAll(List<T> items) {
        for (int i = 0; i < items.size(); i++) { // No iterator: a quiet frame makes no garbage.
            add(items.get(i));
        }
    }

    boolean takeBack(T item) {
        return waiting.removeLastOccurrence(item);
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    List<T> drain() {
        List<T> all = waiting.isEmpty() ? List.of() : List.copyOf(waiting);
        waiting.clear();
        return all;
    }
}
