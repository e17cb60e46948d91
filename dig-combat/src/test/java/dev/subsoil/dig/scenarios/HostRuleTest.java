package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.DOWN;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.BREAK;
import static dev.subsoil.dig.event.DigEventKind.CHERRY;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.EXTRA_LIFE;
import static dev.subsoil.dig.event.DigEventKind.HARPOON;
import static dev.subsoil.dig.event.DigEventKind.HIT;
import static dev.subsoil.dig.event.DigEventKind.LAND;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static dev.subsoil.dig.event.DigEventKind.ROUND_START;
import static dev.subsoil.dig.event.DigEventKind.THROW;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import dev.subsoil.dig.state.DeathCause;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What a host's rule is told, what it can decide, and what it can do. */
class HostRuleTest {
    private static Consumer<RuleSetup> atStart(Consumer<RuleGame> act) {
        return rule -> rule.onRoundStart(act);
    }

    @Test
    void hooksAreCalledInTheOrderOfAStep() {
        List<String> calls = new ArrayList<>();
        Scene.of("P+")
                .play(rule -> {
                    rule.onRoundStart(game -> calls.add("round"));
                    rule.onLifeStart(game -> calls.add("life"));
                    rule.onCommand("go", (game, value) -> calls.add("go " + value));
                    rule.beforeMoves(game -> calls.add("before " + game.player().x()));
                    rule.afterMoves(game -> calls.add("after " + game.player().x()));
                    rule.onEvent((game, event) -> calls.add(event.kind().name()));
                })
                .input(DigInput.of(RIGHT, false).withCommand(DigCommand.of("go", 2)), 1);

        assertThat(calls).containsExactly("round", "life", "ROUND_START", "PLAYING", "go 2", "before 0.0", "after 0.1");
    }

    @Test
    void eachVariableLastsAsItsScopeSays() {
        Play play = Scene.of("P.s").oneShot().play(rule -> {
            for (Scope scope : List.of(Scope.GAME, Scope.ROUND, Scope.LIFE)) {
                Variable steps = rule.variable(scope.name(), scope);
                rule.afterMoves(game -> game.add(steps, 1));
            }
            Variable age = rule.variable("age", Scope.ENEMY);
            rule.afterMoves(game -> game.set(game.enemy(0), age, game.get(game.enemy(0), age) + 2));
        });

        play.idle(4).command(DigCommand.GIVE_UP).until(PLAYING).idle(3);
        assertThat(play.state().variables()).isEqualTo(Map.of("test.GAME", 8L, "test.ROUND", 8L, "test.LIFE", 3L));
        assertThat(play.enemy(0).variables()).isEqualTo(Map.of("test.age", 16L));
        play.fire(6).until(ROUND_START);
        assertThat(play.state().variables()).isEqualTo(Map.of("test.GAME", 14L, "test.ROUND", 0L, "test.LIFE", 0L));
    }

    @Test
    void aRuleCanPreventEachThingThatItIsAsked() {
        Scene.of("Ps")
                .play(rule -> rule.beforeDeath((game, cause) -> Decision.PREVENT))
                .move(RIGHT, 20)
                .assertNo(DEATH)
                .command(DigCommand.GIVE_UP)
                .assertSteps(DEATH, 21);
        assertThat(Scene.of("P.s")
                        .play(rule -> rule.beforeHit((game, enemy) -> Decision.PREVENT))
                        .fire(6)
                        .assertNo(HIT)
                        .game
                        .isWeaponReady())
                .isTrue();
        Scene.of("P+")
                .play(rule -> rule.beforeTake((game, item) -> Decision.PREVENT))
                .move(RIGHT, 20)
                .assertNo(CHERRY);
        Scene.of("P+")
                .play(rule -> rule.beforeClear((game, by) -> from(game, 12)))
                .move(RIGHT, 20)
                .assertSteps(CLEAR, 12);
        Scene.of("P+")
                .play(rule -> rule.beforeNextRound(game -> from(game, 99)))
                .move(RIGHT, 100)
                .assertSteps(ROUND_START, 0, 99);
    }

    private static Decision from(RuleGame game, int step) {
        return game.step() < step ? Decision.PREVENT : Decision.ALLOW;
    }

    @Test
    void aFallFromWhichThePlayerIsSavedShatters() {
        Play play = Scene.of("o", ".", "P")
                .play(rule -> rule.beforeDeath((game, cause) -> Decision.PREVENT))
                .until(BREAK);

        assertThat(play.assertNo(DEATH).assertNo(LAND).field().objects()).isEmpty();
    }

    @Test
    void aSteeredEnemyGoesWhereItIsSentIfItCan() {
        Scene scene = Scene.of("P...w", "####.");

        scene.play(rule -> rule.steer("walker", (game, enemy) -> game.wayTo(enemy, 4, 1)))
                .idle(20)
                .assertEnemyAt(0, 4, 1);
        scene.play(rule -> rule.steer("walker", (game, enemy) -> RIGHT))
                .idle(20)
                .assertEnemyAt(0, 3, 0);
    }

    @Test
    void aRuleReadsTheField() {
        List<Object> seen = new ArrayList<>();
        Scene.of("P.*", "XO#")
                .play(atStart(game -> seen.addAll(Arrays.asList(
                        game.terrain(1, 0),
                        game.terrain(0, 1),
                        game.terrain(-1, 0),
                        game.isJoined(0, 0, RIGHT),
                        game.isJoined(0, 0, DOWN),
                        game.itemAt(2, 0),
                        game.itemAt(9, 9),
                        game.objectAt(1, 1),
                        game.cols(),
                        game.rows(),
                        game.lives(),
                        game.round()))));

        assertThat(seen)
                .containsExactly(
                        Terrain.TUNNEL,
                        Terrain.BEDROCK,
                        Terrain.BEDROCK,
                        true,
                        false,
                        "cherry",
                        null,
                        "rock",
                        3,
                        2,
                        3,
                        1);
    }

    @Test
    void aRuleChangesTheFieldWhereThereIsRoom() {
        List<Boolean> done = new ArrayList<>();
        Play play = Scene.of("P.X*.", "##X#O").play(atStart(game -> {
            game.open(2, 0);
            done.addAll(List.of(
                    game.removeItem(3, 0),
                    game.placeItem("gem", 0, 1),
                    game.removeObject(4, 1),
                    game.placeObject("apple", 1, 1),
                    game.spawn("statue", 4, 0) != null));
            done.addAll(List.of(
                    game.removeItem(3, 0),
                    game.placeItem("gem", 0, 1),
                    game.removeObject(4, 1),
                    game.placeObject("apple", 0, 0),
                    game.spawn("statue", 1, 0) != null,
                    game.placeItem("gem", 2, 1)));
        }));

        assertThat(done).containsExactly(true, true, true, true, true, false, false, false, false, false, false);
        assertThat(play.assertEnemyAt(0, 4, 0).field().toText()).isEqualTo("     ### \n#########\n*#O#X####\n");
    }

    @Test
    void spentPointsAreGoneAndEarnNoLifeTwice() {
        Play play = Scene.of("P..s")
                .with(config -> config.withExtraLives(ExtraLivesDef.of(List.of(100L))))
                .play(rule -> rule.onCommand("trade", (game, points) -> {
                    game.spend(game.score() + 1);
                    game.spend(game.score());
                    game.pay(points);
                }));
        for (long points : List.of(150L, 10L, 120L)) {
            play.command(DigCommand.of("trade", points));
        }

        assertThat(play.assertSteps(EXTRA_LIFE, 1).game.score()).isEqualTo(120);
    }

    @Test
    void aRuleScalesSpeedsAndSwapsTheWeapon() {
        Play play = Scene.of("P........w").play(rule -> {
            rule.weapon("ball", Scene.BALL);
            rule.onLifeStart(game -> {
                game.scalePlayerSpeed(2);
                game.scaleSpeed(game.enemy(0), 0.5);
                game.equip("ball");
            });
            rule.onCommand("back", (game, unused) -> game.equip(null));
        });

        play.move(RIGHT, 10)
                .assertPlayerAt(2, 0)
                .assertEnemyAt(0, 8.75, 0)
                .fire(1)
                .assertSteps(THROW, 11);
        assertThat(play.command(DigCommand.of("back"))
                        .fire(1)
                        .assertSteps(HARPOON, 13)
                        .state()
                        .ball())
                .isEmpty();
    }

    @Test
    void aRuleTakesAndGivesLivesAndWinsTheRound() {
        Play play = Scene.of("P..s").with(config -> config.withLives(1)).play(rule -> {
            rule.onRoundStart(game -> {
                if (game.step() == 0) {
                    game.takeLife();
                } else {
                    game.winRound();
                }
            });
            rule.onEvent((game, event) -> {
                if (event instanceof DigEvent.GameOver) {
                    game.giveLife();
                }
            });
        });

        play.idle(32).assertSteps(ROUND_START, 0, 31);
        assertThat(play.one(DigEvent.Death.class)).isEqualTo(new DigEvent.Death(1, DeathCause.RULE, 0, 0, null));
        assertThat(play.one(DigEvent.Clear.class)).isEqualTo(new DigEvent.Clear(32, ClearCondition.RULE));
    }
}
