package dev.subsoil.teavm.concurrent.atomic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** As much of the JDK's class as Jackson's pool of buffers uses, for a script's one thread. */
public final class AtomicReferenceArray<E> {
    private final List<@Nullable E> elements;

    public AtomicReferenceArray(int length) {
        elements = new ArrayList<>(Collections.nCopies(length, null));
    }

    public @Nullable E get(int index) {
        return elements.get(index);
    }

    public void set(int index, @Nullable E element) {
        elements.set(index, element);
    }

    public @Nullable E getAndSet(int index, @Nullable E element) {
        return elements.set(index, element);
    }
}
