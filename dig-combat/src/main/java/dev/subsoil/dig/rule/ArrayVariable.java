package dev.subsoil.dig.rule;

/**
 * A handle on a row of numbers that the game keeps for a rule. Get one from {@link RuleSetup#array}; do not implement it.
 * A host reads it with {@code DigCombat.arrayValue}.
 */
public interface ArrayVariable {}
