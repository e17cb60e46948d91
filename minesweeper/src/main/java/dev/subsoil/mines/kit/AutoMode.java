package dev.subsoil.mines.kit;

/** Which deductions {@link MineField#autoProcess} acts on. The values are in the order of the kit's modes, 0 to 3. */
public enum AutoMode {
    /** Mode 0: neither. */
    NOTHING,
    /** Mode 1: mark the covered tiles around a number that needs them all. */
    MARK,
    /** Mode 2: uncover the rest around a number that has all its mines. */
    UNCOVER,
    /** Mode 3: both, each feeding the other. */
    MARK_AND_UNCOVER;

    /**
     * Returns the mode with a number.
     *
     * @throws IllegalArgumentException unless the number is 0 to 3
     */
    public static AutoMode of(int mode) {
        if (mode < 0 || mode > 3) {
            throw new IllegalArgumentException("mode: " + mode + " is out of range; it must be 0 to 3");
        }
        return values()[mode];
    }

    boolean marks() {
        return this == MARK || this == MARK_AND_UNCOVER;
    }

    boolean uncovers() {
        return this == UNCOVER || this == MARK_AND_UNCOVER;
    }
}
