package dev.subsoil.dig;

import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import java.util.List;
import java.util.Locale;

/** Has a variable of each scope, takes a command, and draws on the game's chance. A golden file holds its play. */
final class TallyRule implements DigRule {
    @Override
    public String id() {
        return "tally";
    }

    @Override
    public void install(RuleSetup rule) {
        for (Scope scope : List.of(Scope.GAME, Scope.ROUND, Scope.LIFE)) {
            Variable steps = rule.variable(scope.name().toLowerCase(Locale.ROOT), scope);
            rule.afterMoves(game -> game.add(steps, 1));
        }
        Variable luck = rule.variable("luck", Scope.ENEMY);
        rule.onCommand("tip", (game, points) -> {
            game.pay(points);
            game.scalePlayerSpeed(1.25);
            for (int i = 0; i < game.enemyCount(); i++) {
                game.set(game.enemy(i), luck, game.random(100));
            }
        });
    }
}
