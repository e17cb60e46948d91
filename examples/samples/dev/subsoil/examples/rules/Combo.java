package dev.subsoil.examples.rules;

import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;

/** Kills in quick succession pay twice, three times and so on. The state shows the factor as {@code combo.factor}. */
public final class Combo implements DigRule {
    private static final long LARGEST_PAYMENT = 1_000_000_000;

    @Override
    public String id() {
        return "combo";
    }

    @Override
    public void install(RuleSetup rule) {
        int window = rule.settings().steps("seconds", 4);
        int most = rule.settings().whole("most", 5, 2, 100);
        Variable factor = rule.variable("factor", Scope.LIFE);
        Variable stepsLeft = rule.variable("steps-left", Scope.LIFE);

        rule.onLifeStart(game -> game.set(factor, 1));
        rule.beforeMoves(game -> {
            if (game.get(stepsLeft) > 0 && game.add(stepsLeft, -1) == 0) {
                game.set(factor, 1);
            }
        });
        rule.onEvent((game, event) -> {
            if (isKill(event)) {
                if (game.get(factor) > 1) {
                    game.pay(Math.min(event.points() * (game.get(factor) - 1), LARGEST_PAYMENT));
                }
                game.set(factor, Math.min(game.get(factor) + 1, most));
                game.set(stepsLeft, window);
            }
        });
    }

    private static boolean isKill(DigEvent event) {
        return switch (event.kind()) {
            case POP, BALL_KILL, CRUSH, KILL -> event.points() > 0;
            default -> false;
        };
    }
}
