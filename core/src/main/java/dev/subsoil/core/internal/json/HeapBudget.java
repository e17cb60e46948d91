package dev.subsoil.core.internal.json;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.text.Heap;

/**
 * The memory that reading one document has taken. A reader charges what it is about to hold, so that a document which
 * is too large for this JVM is refused, where it would otherwise take the host down with it.
 */
final class HeapBudget {
    private final Heap heap;
    private long chargedBytes;

    HeapBudget(Heap heap) {
        this.heap = heap;
    }

    static HeapBudget ofThisJvm() {
        return new HeapBudget(Heap.ofThisJvm());
    }

    void charge(long bytes) {
        chargedBytes += bytes;
        if (!heap.holds(chargedBytes)) {
            throw new InvalidDataException("", heap.refusal());
        }
    }
}
