package dev.subsoil.dig;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleEnemy;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Makes random acts at random hooks, and gives random answers. The corpus of 1.1.0 was played with it, so it must not
 * change: later acts go in a rule beside it.
 */
record ChaosRule(String id) implements DigRule {
    static final List<DigRule> BOTH = List.of(new ChaosRule("chaos"), new ChaosRule("havoc"));

    /** Returns a random game in which one or both of them take part. */
    static DigCombatConfig config(long seed) {
        Settings often = Settings.NONE.with("oneIn", 2 + Math.floorMod(seed, 40));
        return RandomGames.config(seed)
                .withExtensions(
                        seed % 3 == 0 ? Map.of("chaos", often, "havoc", Settings.NONE) : Map.of("chaos", often));
    }

    @Override
    public void install(RuleSetup rule) {
        int oneIn = rule.settings().whole("oneIn", 30, 1, 1000);
        List<Variable> counters = Stream.of(Scope.GAME, Scope.ROUND, Scope.LIFE)
                .map(scope -> rule.variable(scope.name(), scope))
                .toList();
        Variable mark = rule.variable("mark", Scope.ENEMY);
        rule.weapon("spear", DigPresets.saltglowPreset().harpoon().orElseThrow().withPumps(2));
        rule.weapon("ball", DigPresets.rootboundPreset().ball().orElseThrow());
        Consumer<RuleGame> act = game -> {
            game.add(counters.get(game.random(3)), game.random(9) - 4);
            if (game.enemyCount() > 0 && game.random(4) == 0) {
                actOn(game, game.enemy(game.random(game.enemyCount())), mark);
            } else {
                act(game);
            }
        };
        Consumer<RuleGame> sometimes = game -> {
            if (game.random(oneIn) == 0) {
                act.accept(game);
            }
        };
        rule.onRoundStart(act.andThen(act).andThen(act));
        rule.onLifeStart(act);
        rule.beforeMoves(sometimes);
        rule.afterMoves(sometimes);
        rule.onEvent((game, event) -> (event instanceof DigEvent.Located ? sometimes : act).accept(game));
        rule.onCommand("act", (game, value) -> act.accept(game));
        rule.beforeDeath((game, cause) -> answer(game));
        rule.beforeHit((game, enemy) -> answer(game));
        rule.beforeTake((game, item) -> answer(game));
        rule.beforeClear((game, by) -> answer(game));
        rule.beforeNextRound(ChaosRule::answer);
    }

    private static Decision answer(RuleGame game) {
        return Decision.values()[game.random(2)];
    }

    private static void actOn(RuleGame game, RuleEnemy enemy, Variable mark) {
        switch (game.random(6)) {
            case 0 -> game.kill(enemy, game.random(100));
            case 1, 2 -> game.stun(enemy, 1 + game.random(40));
            case 3 -> game.scaleSpeed(enemy, (1 + game.random(1000)) / 100.0);
            default -> game.set(enemy, mark, Long.MIN_VALUE + game.get(enemy, mark) / 2 + game.step());
        }
    }

    private static void act(RuleGame game) {
        boolean near = game.random(2) == 0;
        int col =
                near ? Math.floorMod(game.player().col() + game.random(3) - 1, game.cols()) : game.random(game.cols());
        int row =
                near ? Math.floorMod(game.player().row() + game.random(5) - 3, game.rows()) : game.random(game.rows());
        String object = game.objectAt(col, row);
        switch (game.random(24)) {
            case 0 -> game.pay(game.random(300));
            case 1 -> game.spend(game.random(200));
            case 2 -> game.emit("noise", game.score(), col, row);
            case 3 -> game.giveLife();
            case 4 -> game.takeLife();
            case 5 -> {
                if (near) {
                    game.winRound();
                }
            }
            case 6, 7, 8 -> {
                if (game.enemyCount() > 0 && game.enemyCount() < 30) {
                    game.spawn(game.enemy(0).kind(), col, row);
                }
            }
            case 9, 10 ->
                game.placeItem(List.of("cherry", "coin", "key", "door", "lever").get(game.random(5)), col, row);
            case 11 -> game.removeItem(col, row);
            case 12, 13, 14, 15 -> copyAnObject(game, col, row);
            case 16 -> game.scalePlayerSpeed((1 + game.random(400)) / 100.0);
            case 17, 18 -> game.equip(Arrays.asList("spear", "ball", null).get(game.random(3)));
            default -> {
                if (object == null || !game.removeObject(col, row)) {
                    game.open(col, row);
                }
            }
        }
    }

    private static void copyAnObject(RuleGame game, int col, int row) {
        for (int cell = 0; cell < game.cols() * game.rows(); cell++) {
            String kind = game.objectAt(cell % game.cols(), cell / game.cols());
            if (kind != null) {
                game.placeObject(kind, col, row);
                return;
            }
        }
    }
}
