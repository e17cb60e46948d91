package dev.subsoil.dig.rule;

/**
 * What a save held of a rule, as {@link RuleSetup#onUpgrade} sees it. It is good only until the hook returns. Do not
 * implement it.
 */
public interface SavedRule {

    /** Returns the version of the rule that the save was played with. */
    int version();

    /** Returns whether that version had a variable of this name, of any scope but {@link Scope#ENEMY}. */
    boolean has(String variable);

    /**
     * Returns the value that such a variable had. One that has been read counts as migrated, so the upgrade does not
     * report it as dropped. A name that the save lacks is the rule's mistake.
     */
    default long get(String variable) {
        return get(variable, 0);
    }

    /** Does what {@link #get(String)} does, for the value that a seat saw. */
    long get(String variable, int seat);

    /** Returns a copy of the numbers that an array had, which then count as migrated too. */
    long[] array(String name);

    /** Returns what a cell variable held for a cell, or 0 outside the saved field. All its cells then count as migrated. */
    long cell(String variable, int col, int row);

    /** Returns how many seats the saved game had. */
    int seatCount();
}
