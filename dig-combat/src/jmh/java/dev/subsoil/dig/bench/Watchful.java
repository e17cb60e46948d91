package dev.subsoil.dig.bench;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import java.util.List;
import java.util.Map;

/** A host's rule that looks at every enemy in every step, and changes no play. */
final class Watchful implements DigRule {
    static DigCombat gameOf(DigCombatConfig config) {
        return DigCombat.createDigCombat(
                config.withExtensions(Map.of("watchful", Settings.NONE)), List.of(new Watchful()));
    }

    @Override
    public String id() {
        return "watchful";
    }

    @Override
    public void install(RuleSetup rule) {
        Variable inLine = rule.variable("in-line", Scope.LIFE);
        rule.afterMoves(game -> {
            for (int i = 0; i < game.enemyCount(); i++) {
                game.add(inLine, game.enemy(i).row() == game.player().row() ? 1 : 0);
            }
        });
    }
}
