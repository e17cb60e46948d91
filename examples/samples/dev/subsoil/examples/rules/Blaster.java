package dev.subsoil.examples.rules;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.rule.BodyKind;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.Hit;
import dev.subsoil.dig.rule.OwnBody;
import dev.subsoil.dig.rule.RuleBody;
import dev.subsoil.dig.rule.RuleEnemy;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.List;

/**
 * Fire shoots bolts. A boss answers with rings of spores, and each time it is about to die it turns into the next of the
 * kinds that the setting {@code phases} lists.
 */
public final class Blaster implements DigRule {
    private static final double BOLT_SPEED = 14;
    private static final int STEPS_BETWEEN_TAPS = 8;
    private static final int STEPS_BETWEEN_REPEATS = 20;
    private static final int RAGE_STEPS = 90;

    @Override
    public String id() {
        return "blaster";
    }

    @Override
    public void install(RuleSetup rule) {
        List<String> phases = rule.settings().enemyKinds("phases", List.of());
        List<Integer> spores = rule.settings().wholes("spores", List.of(8), 1, 500);
        int volleySteps = rule.settings().steps("volley", 2);
        double sporeSpeed = rule.settings().number("sporeSpeed", 2.5, 0.1, 30);
        if (spores.size() < phases.size()) {
            rule.settings().refuse("spores", "give a number for each of the " + phases.size() + " phases");
        }
        Variable sinceShot = rule.seatVariable("since-shot", Scope.LIFE, STEPS_BETWEEN_REPEATS);
        Variable clock = rule.variable("clock", Scope.LIFE);

        BodyKind bolt = rule.bodyKind("bolt", Scope.LIFE, 0.5, (game, hit) -> {
            if (hit.target() == Hit.Target.ENEMY) {
                strike(game, hit.enemy(), hit.body(), phases);
            }
            if (hit.target() != Hit.Target.PLAYER) {
                game.remove(hit.body());
            }
        });
        BodyKind spore = rule.bodyKind("spore", Scope.LIFE, 0.35, (game, hit) -> {
            if (hit.target() == Hit.Target.PLAYER) {
                game.hurtPlayer();
            }
            if (hit.target() != Hit.Target.ENEMY) {
                game.remove(hit.body());
            }
        });

        rule.afterMoves(all -> {
            for (int seat = 0; seat < all.seatCount(); seat++) {
                RuleGame game = all.ofSeat(seat);
                int wait = game.isFirePressed() ? STEPS_BETWEEN_TAPS : STEPS_BETWEEN_REPEATS;
                if (game.add(sinceShot, 1) >= wait && game.isFireHeld() && game.isAlive()) {
                    RuleBody player = game.player();
                    Direction way = player.direction();
                    game.launch(bolt, player.x(), player.y(), way.dx() * BOLT_SPEED, way.dy() * BOLT_SPEED);
                    game.set(sinceShot, 0);
                }
            }
            long now = all.add(clock, 1);
            for (int i = 0; now % volleySteps == 0 && i < all.enemyCount(); i++) {
                RuleEnemy boss = all.enemy(i);
                int count = boss.inPlay() && phases.contains(boss.kind()) ? spores.get(phases.indexOf(boss.kind())) : 0;
                for (int each = 0; each < count; each++) {
                    double angle = 2 * Math.PI * each / count + now; // Each ring has its gaps elsewhere.
                    all.launch(
                            spore,
                            boss.x(),
                            boss.y(),
                            sporeSpeed * StrictMath.cos(angle),
                            sporeSpeed * StrictMath.sin(angle));
                }
            }
        });
    }

    /** An enemy that is still reeling takes no harm, so fire cannot wear a boss down at once. */
    private static void strike(RuleGame game, RuleEnemy enemy, OwnBody bolt, List<String> phases) {
        int next = phases.indexOf(enemy.kind()) + 1;
        if (enemy.phase() == EnemyPhase.STUNNED) {
            return;
        } else if (enemy.hitPoints() == 1 && next > 0 && next < phases.size()) {
            game.transform(enemy, phases.get(next));
            game.stun(enemy, RAGE_STEPS);
            game.emit("rage");
        } else if (game.damage(enemy)) {
            Direction across = bolt.velocityX() > 0 ? Direction.RIGHT : Direction.LEFT;
            Direction down = bolt.velocityY() > 0 ? Direction.DOWN : Direction.UP;
            game.shove(enemy, bolt.velocityX() == 0 ? down : across, 0.5);
        }
    }
}
