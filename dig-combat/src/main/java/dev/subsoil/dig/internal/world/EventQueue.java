package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.event.DigEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The events that wait to be drained, and those of the present step that a host's rules have yet to hear. */
public final class EventQueue {
    public static final int CAPACITY = 10_000;

    private @Nullable Deque<DigEvent> undrained;
    private @Nullable Deque<DigEvent> unheard;

    void add(DigEvent event, boolean forRules) {
        if (undrained == null) {
            undrained = new ArrayDeque<>();
        } else if (undrained.size() == CAPACITY) {
            undrained.removeFirst();
        }
        undrained.add(event);
        if (forRules) {
            unheard = unheard == null ? new ArrayDeque<>() : unheard;
            unheard.add(event);
        }
    }

    public boolean isDrained() {
        return undrained == null || undrained.isEmpty();
    }

    public List<DigEvent> drain() {
        if (undrained == null || undrained.isEmpty()) {
            return List.of();
        }
        List<DigEvent> drained = undrained.size() == 1 ? List.of(undrained.element()) : List.copyOf(undrained);
        undrained.clear();
        return drained;
    }

    /** Lets drained events wait again. Rules do not hear of them a second time. */
    public void putBack(List<DigEvent> events) {
        events.forEach(event -> add(event, false));
    }

    public @Nullable DigEvent nextUnheard() {
        return unheard == null ? null : unheard.poll();
    }

    public void clear() {
        if (undrained != null) {
            undrained.clear();
        }
    }
}
