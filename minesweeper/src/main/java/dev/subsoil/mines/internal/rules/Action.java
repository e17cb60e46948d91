package dev.subsoil.mines.internal.rules;

/** The kinds of input, in the order of the exported {@code MinesInput.Action}. Checksums hold their ordinals. */
public enum Action {
    NONE,
    REVEAL,
    FLAG,
    CHORD,
    PAUSE,
    RESUME,
    RESTART,
    UNDO,
    REDO,
    HINT,
    FLAG_AROUND,
    RETRY;

    public boolean takesCell() {
        return this == REVEAL || this == FLAG || this == CHORD || this == FLAG_AROUND;
    }
}
