package dev.subsoil.dig;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.rule.ArrayVariable;
import dev.subsoil.dig.rule.BodyKind;
import dev.subsoil.dig.rule.CellVariable;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.Hit;
import dev.subsoil.dig.rule.OwnBody;
import dev.subsoil.dig.rule.RuleBody;
import dev.subsoil.dig.rule.RuleEnemy;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Moves, fights, fills and shoots at random, in random seats: all that {@link ChaosRule}, which is frozen, does not do. */
record RiotRule() implements DigRule {
    /** The acts that can be declined. Each is announced under its name when it is not. */
    static final List<String> ACTS = List.of(
            "putPlayer",
            "shovePlayer",
            "restartAt",
            "hurtPlayer",
            "fill",
            "slideObject",
            "launch",
            "putBody",
            "put",
            "shove",
            "hold",
            "damage",
            "transform");

    /** Returns the config with this rule too, and with other settings for it in every second round. */
    static DigCombatConfig addTo(DigCombatConfig config, long seed) {
        Map<String, Settings> extensions = new TreeMap<>(config.extensions());
        List<String> kinds = List.copyOf(new TreeSet<>(config.enemies().keySet()));
        extensions.put(
                "riot", Settings.NONE.with("oneIn", 2 + Math.floorMod(seed, 11)).with("kinds", kinds));
        List<DigRound> rounds = new ArrayList<>(config.rounds());
        for (int i = Math.floorMod(seed, 2); i < rounds.size(); i += 2) {
            rounds.set(
                    i,
                    rounds.get(i)
                            .withExtensions(Map.of(
                                    "riot", Settings.NONE.with("oneIn", 4).with("first", i + 1))));
        }
        return config.withExtensions(extensions).withRounds(rounds);
    }

    @Override
    public String id() {
        return "riot";
    }

    @Override
    public void install(RuleSetup rule) {
        int oneIn = rule.settings().whole("oneIn", 5, 1, 1000);
        int first = rule.settings().whole("first", 0, 0, 1000);
        Variable tally = rule.seatVariable("tally", Scope.LIFE, first);
        rule.variable("mark", Scope.ENEMY, first);
        CellVariable trail = rule.cellVariable("trail", Scope.ROUND);
        CellVariable scars = rule.cellVariable("scars", Scope.LIFE);
        List<ArrayVariable> arrays = Stream.of(Scope.GAME, Scope.ROUND, Scope.LIFE)
                .map(scope -> rule.array(scope.name(), scope, 3))
                .toList();
        Acts acts = new Acts(rule.settings().enemyKinds("kinds", List.of()), new ArrayList<>());
        BiConsumer<RuleGame, Hit> onHit = (game, hit) -> {
            game.set(scars, hit.col(), hit.row(), game.get(scars, hit.col(), hit.row()) + (hit.isNew() ? 100 : 1));
            acts.answer(game, hit);
        };
        acts.bodies.add(rule.bodyKind("dart", Scope.LIFE, 0.5, onHit));
        acts.bodies.add(rule.bodyKind("raft", Scope.ROUND, 1.25, onHit));

        Consumer<RuleGame> act = all -> {
            RuleGame game = all.ofSeat(all.random(all.seatCount()));
            long seen = game.add(tally, readings(game));
            game.set(trail, game.player().col(), game.player().row(), Long.MIN_VALUE + seen);
            ArrayVariable array = arrays.get(game.random(3));
            game.set(array, game.random(3), game.get(array, game.random(3)) + seen);
            acts.any(game);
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
        rule.onEvent((game, event) -> {
            if (!(event instanceof DigEvent.Custom)) {
                sometimes.accept(game);
            }
        });
        rule.onCommand("act", (game, value) -> act.accept(game));
        rule.beforePush((game, col, row, way) -> Decision.values()[game.random(2)]);
        rule.beforeDig((game, col, row, way) -> Decision.values()[game.random(5) / 4]);
    }

    /** Folds what the readers say into a number, so that a reader which differs after a load changes the checksum. */
    private static int readings(RuleGame game) {
        int col = game.random(game.cols());
        int row = game.random(game.rows());
        return Arrays.asList(
                        game.heldDirection(),
                        game.pressedDirection(),
                        game.isFireHeld(),
                        game.isFirePressed(),
                        game.isShielded(),
                        game.objectIdAt(col, row),
                        game.objectPhaseAt(col, row),
                        game.enemyCount() > 0 ? game.enemy(0).hitPoints() : 0,
                        game.bodyCount() > 0 ? game.body(0).age() : 0)
                .toString()
                .hashCode();
    }

    private record Acts(List<String> kinds, List<BodyKind> bodies) {
        void any(RuleGame game) {
            if (game.enemyCount() > 0 && game.random(3) == 0) {
                onEnemy(game, game.enemy(game.random(game.enemyCount())));
            } else if (game.bodyCount() > 0 && game.random(8) == 0) {
                onBody(game, game.body(game.random(game.bodyCount())));
            } else {
                onCell(game);
            }
        }

        void answer(RuleGame game, Hit hit) {
            if (hit.target() == Hit.Target.ENEMY && game.random(3) == 0) {
                onEnemy(game, hit.enemy());
            } else if (game.random(4) == 0) {
                onBody(game, hit.body());
            } else if (game.random(8) == 0) {
                any(game);
            }
        }

        private void onCell(RuleGame game) {
            Cell at = cellNear(game, game.player());
            switch (game.random(16)) {
                case 0 -> note(game, "putPlayer", game.putPlayer(at.x(), at.y()));
                case 1, 2, 3 -> note(game, "shovePlayer", game.shovePlayer(way(game), distance(game)));
                case 4 -> note(game, "restartAt", game.restartAt(at.x(), at.y()));
                case 5 -> note(game, "hurtPlayer", game.random(8) == 0 && game.hurtPlayer());
                case 6, 7, 8 -> slideAnObject(game);
                case 9, 10 ->
                    note(
                            game,
                            "launch",
                            game.launch(
                                            bodies.get(game.random(2)),
                                            at.x(),
                                            at.y() + speed(game) / 60,
                                            speed(game),
                                            speed(game))
                                    != null);
                default -> note(game, "fill", game.fill(at.x(), at.y()));
            }
        }

        private void onEnemy(RuleGame game, RuleEnemy enemy) {
            Cell at = cellNear(game, enemy);
            switch (game.random(10)) {
                case 0 -> note(game, "put", game.put(enemy, at.x(), at.y()));
                case 1, 2, 3 -> note(game, "shove", game.shove(enemy, way(game), distance(game)));
                case 4 -> note(game, "hold", game.hold(enemy, game.random(30)));
                case 5 -> note(game, "damage", game.random(3) == 0 && game.damage(enemy));
                case 6, 7 ->
                    note(
                            game,
                            "transform",
                            !kinds.isEmpty() && game.transform(enemy, kinds.get(game.random(kinds.size()))));
                default -> note(game, "fill", game.fill(at.x(), at.y()));
            }
        }

        private static void onBody(RuleGame game, OwnBody body) {
            switch (game.random(4)) {
                case 0 ->
                    note(game, "putBody", game.put(body, body.x() + speed(game) / 10, body.y() + speed(game) / 10));
                case 1, 2 -> game.setVelocity(body, speed(game), -body.velocityY());
                default -> game.remove(body);
            }
        }

        private static void slideAnObject(RuleGame game) {
            int cells = game.cols() * game.rows();
            for (int tried = 0, cell = game.random(cells); tried < cells; tried++, cell = (cell + 1) % cells) {
                if (game.objectAt(cell % game.cols(), cell / game.cols()) != null) {
                    Direction way = game.random(2) == 0 ? Direction.LEFT : Direction.RIGHT;
                    note(
                            game,
                            "slideObject",
                            game.slideObject(cell % game.cols(), cell / game.cols(), way, 1 + game.random(30)));
                    return;
                }
            }
        }

        private static Cell cellNear(RuleGame game, RuleBody body) {
            int reach = game.random(4) == 0 ? 9 : 1;
            return Cell.of(
                    Math.floorMod(body.col() + game.random(2 * reach + 1) - reach, game.cols()),
                    Math.floorMod(body.row() + game.random(2 * reach + 1) - reach, game.rows()));
        }

        private static Direction way(RuleGame game) {
            return Direction.values()[game.random(4)];
        }

        private static double distance(RuleGame game) {
            return game.random(2) == 0 ? game.random(400) / 100.0 : game.random(100) / 1000.0;
        }

        private static double speed(RuleGame game) {
            return game.random(3) == 0 ? 0 : (game.random(2401) - 1200) / (game.random(5) == 0 ? 10.0 : 170.0);
        }

        private static void note(RuleGame game, String act, boolean done) {
            if (done) {
                game.emit(act);
            }
        }
    }
}
