package dev.subsoil.dig.rule;

/** A handle on a number that the game keeps for a rule. Get one from {@link RuleSetup#variable}; do not implement it. */
public interface Variable {
    /** Returns its name. A state shows it after the rule's id and a dot. */
    String name();

    /** Returns how long it keeps its value. */
    Scope scope();
}
