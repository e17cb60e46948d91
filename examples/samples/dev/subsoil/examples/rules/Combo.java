package dev.subsoil.examples.rules;

import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleGame;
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
        Variable factor = rule.seatVariable("factor", Scope.LIFE, 1);
        Variable stepsLeft = rule.seatVariable("steps-left", Scope.LIFE);

        rule.beforeMoves(game -> {
            for (int seat = 0; seat < game.seatCount(); seat++) {
                RuleGame own = game.ofSeat(seat);
                if (own.get(stepsLeft) > 0 && own.add(stepsLeft, -1) == 0) {
                    own.set(factor, 1);
                }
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
