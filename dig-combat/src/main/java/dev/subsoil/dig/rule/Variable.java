package dev.subsoil.dig.rule;

/**
 * A handle on a number that the game keeps for a rule. Get one from {@link RuleSetup#variable}, and pass it to {@link
 * RuleGame#get(Variable)} and its like; do not implement it. A state shows the number under the rule's id, a dot and the
 * variable's name.
 */
public interface Variable {}
