package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.event.DigEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The events that wait to be drained. */
public final class EventQueue {
    public static final int CAPACITY = 10_000;

    private final Deque<DigEvent> events = new ArrayDeque<>(0);

    void add(DigEvent event) {
        if (events.size() == CAPACITY) {
            events.removeFirst();
        }
        events.add(event);
    }

    public boolean isEmpty() {
        return events.isEmpty();
    }

    public List<DigEvent> drain() {
        if (events.isEmpty()) {
            return List.of();
        }
        List<DigEvent> drained = List.copyOf(events);
        events.clear();
        return drained;
    }
}
