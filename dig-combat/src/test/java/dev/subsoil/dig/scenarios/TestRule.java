package dev.subsoil.dig.scenarios;

import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleSetup;
import java.util.function.Consumer;

/** A rule written in place. */
record TestRule(String id, int version, Consumer<RuleSetup> body) implements DigRule {
    @Override
    public void install(RuleSetup rule) {
        body.accept(rule);
    }
}
