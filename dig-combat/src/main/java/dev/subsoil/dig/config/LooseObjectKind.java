package dev.subsoil.dig.config;

/** How a kind of loose object moves, whatever it is worth. */
public interface LooseObjectKind {
    /** Seconds from losing its support to falling. */
    double wobbleSeconds();

    /** Cells a second while it falls. */
    double fallSpeed();

    /** The shortest fall, in cells, that breaks it. */
    int breakAfter();

    /** Seconds that its pieces block the cell. */
    double breakSeconds();

    /** Whether it can be shoved sideways. */
    boolean pushable();
}
