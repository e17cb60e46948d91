package dev.subsoil.mines.internal.rules;

/** What the first cell is sure to be, in the order of the exported {@code FirstClick}. */
public enum Protection {
    SAFE,
    OPENING,
    UNPROTECTED
}
