package dev.subsoil.examples.rules;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import dev.subsoil.dig.state.DigStatus;

/** Holds a round that has been won, and sells a life ({@code buy 1}) or faster boots ({@code buy 2}) for points. */
public final class Shop implements DigRule {
    private static final int LIFE = 1;
    private static final int BOOTS = 2;
    private static final int MOST_BOOTS = 3;
    private static final double SPEED_A_PAIR = 0.1;

    @Override
    public String id() {
        return "shop";
    }

    @Override
    public void install(RuleSetup rule) {
        int lifePrice = rule.settings().whole("lifePrice", 3000, 0, 1_000_000);
        int bootsPrice = rule.settings().whole("bootsPrice", 1000, 0, 1_000_000);
        int patience = rule.settings().steps("seconds", 10);
        Variable boots = rule.seatVariable("boots", Scope.GAME);
        Variable waited = rule.variable("waited", Scope.ROUND);
        Variable secondsLeft = rule.variable("seconds-left", Scope.ROUND); // For a host to show.

        rule.onCommand("buy", (game, ware) -> {
            if (game.status() != DigStatus.CLEAR) {
                return;
            }
            if (ware != LIFE && (ware != BOOTS || game.get(boots) == MOST_BOOTS)) {
                game.emit("sold-out");
            } else if (!game.spend(ware == LIFE ? lifePrice : bootsPrice)) {
                game.emit("too-dear");
            } else if (ware == LIFE) {
                game.giveLife();
            } else {
                game.add(boots, 1);
            }
        });
        rule.onCommand("leave", (game, unused) -> game.set(waited, game.status() == DigStatus.CLEAR ? patience : 0));
        rule.onRoundStart(game -> game.set(secondsLeft, seconds(patience)));
        rule.beforeNextRound(game -> {
            game.set(secondsLeft, seconds(patience - game.get(waited)));
            return game.add(waited, 1) > patience ? Decision.ALLOW : Decision.PREVENT;
        });
        rule.onLifeStart(game -> game.scalePlayerSpeed(1 + SPEED_A_PAIR * (double) game.get(boots)));
    }

    private static long seconds(long steps) {
        return (steps + DigCombat.STEPS_PER_SECOND - 1) / DigCombat.STEPS_PER_SECOND;
    }
}
