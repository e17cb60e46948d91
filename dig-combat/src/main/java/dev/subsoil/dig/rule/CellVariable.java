package dev.subsoil.dig.rule;

/**
 * A handle on a number for each cell of the field, which the game keeps for a rule. Get one from {@link
 * RuleSetup#cellVariable}; do not implement it. A host reads it with {@code DigCombat.cellValue}.
 */
public interface CellVariable {}
