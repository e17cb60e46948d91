package dev.subsoil.dig.internal.visit;

/** A place in a loaded save, at which to report what does not fit together. */
public interface StateFaults {
    StateFaults at(String key);

    StateFaults at(int index);

    void require(boolean holds, String otherwise);
}
