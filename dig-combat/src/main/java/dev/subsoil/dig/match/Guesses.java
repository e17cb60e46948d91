package dev.subsoil.dig.match;

import dev.subsoil.core.replay.Correction;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.world.EventQueue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** The events of the steps that were shown, and how they have changed since the host last asked. */
final class Guesses {
    static final Correction<DigEvent> NO_CHANGE = new Correction<>(List.of(), List.of());

    private final List<List<DigEvent>> shown = new ArrayList<>(Collections.nCopies(Rollback.RING, List.of()));
    private final Mailbox<DigEvent> added = new Mailbox<>(EventQueue.CAPACITY);
    private final Mailbox<DigEvent> retracted = new Mailbox<>(EventQueue.CAPACITY);

    Guesses(List<DigEvent> opening) {
        added.addAll(opening);
    }

    /** Notes the events of a step that is shown for the first time. */
    void show(int step, List<DigEvent> events) {
        shown.set(step % Rollback.RING, events);
        added.addAll(events);
    }

    /** Notes the events of a step that was played again. */
    void revise(int step, List<DigEvent> events) {
        List<DigEvent> before = shown.set(step % Rollback.RING, events);
        if (before.isEmpty() && events.isEmpty()) {
            return;
        }
        List<DigEvent> fresh = new ArrayList<>(events);
        for (DigEvent event : before) {
            if (!fresh.remove(event) && !added.takeBack(event)) {
                retracted.add(event);
            }
        }
        for (DigEvent event : fresh) {
            if (!retracted.takeBack(event)) {
                added.add(event);
            }
        }
    }

    Correction<DigEvent> drain() {
        return added.isEmpty() && retracted.isEmpty() ? NO_CHANGE : new Correction<>(added.drain(), retracted.drain());
    }
}
