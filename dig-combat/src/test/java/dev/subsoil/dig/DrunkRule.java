package dev.subsoil.dig;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleSetup;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;

/** Sends enemies any way at all, possible or not. The corpus of 1.1.0 was played with it, so it must not change. */
record DrunkRule() implements DigRule {
    /** Returns the config with its first kind of enemy drunk. */
    static DigCombatConfig addTo(DigCombatConfig config) {
        Map<String, Settings> extensions = new TreeMap<>(config.extensions());
        extensions.put(
                "drunk",
                Settings.NONE.with("kind", Collections.min(config.enemies().keySet())));
        return config.withExtensions(extensions);
    }

    @Override
    public String id() {
        return "drunk";
    }

    @Override
    public void install(RuleSetup rule) {
        rule.steer(
                rule.settings().enemyKind("kind", ""),
                (game, enemy) -> game.random(2) == 0
                        ? Direction.values()[game.random(4)]
                        : game.wayTo(enemy, game.random(game.cols()), game.random(game.rows())));
    }
}
