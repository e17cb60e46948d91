package hosts;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import java.util.List;
import java.util.Map;

/** A host's own rule, with a setting, a variable, chance and an event of its own. */
final class Tips implements DigRule {
    static final List<DigRule> RULES = List.of(new Tips());

    static DigCombat game() {
        DigCombatConfig config =
                DigPresets.saltglowPreset().withLives(9).withExtensions(Map.of("tips", Settings.NONE.with("seconds", 2)));
        return DigCombat.createDigCombat(config, RULES);
    }

    @Override
    public String id() {
        return "tips";
    }

    @Override
    public void install(RuleSetup rule) {
        int period = rule.settings().steps("seconds", 5);
        Variable worked = rule.variable("worked", Scope.GAME);
        rule.afterMoves(game -> {
            if (game.add(worked, 1) % period == 0) {
                game.pay(1 + game.random(100));
                game.emit("tipped");
            }
        });
    }
}
