package dev.subsoil.dig.rule;

/** A handle on a kind of body that a rule can launch. Get one from {@link RuleSetup#bodyKind}; do not implement it. */
public interface BodyKind {}
