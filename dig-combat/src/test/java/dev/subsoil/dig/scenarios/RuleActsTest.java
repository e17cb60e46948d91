package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.DOWN;
import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.core.Direction.UP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.EffectDef;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleEnemy;
import dev.subsoil.dig.rule.RuleException;
import dev.subsoil.dig.rule.RuleGame;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** What a rule reads of the players, and how it moves things, fights and decides. */
class RuleActsTest {
    private final List<Object> answers = new ArrayList<>();

    /** Plays one step, before whose moves a rule acts. */
    private Play once(Scene scene, Function<RuleGame, List<?>> acts) {
        return scene.play(rule -> rule.beforeMoves(game -> {
                    if (game.step() == 1) {
                        answers.addAll(acts.apply(game));
                    }
                }))
                .idle(1);
    }

    @Test
    void aPressIsToldFromAHoldInEachSeat() {
        Scene.of("P...Q")
                .play(rule -> rule.afterMoves(all -> {
                    RuleGame game = all.ofSeat(1);
                    answers.add(game.heldDirection() + " " + game.pressedDirection() + " " + game.isFireHeld() + " "
                            + game.isFirePressed() + " " + all.isFireHeld());
                }))
                .seats(2, DigInput.NONE, DigInput.of(UP, true))
                .seats(1, DigInput.of(null, true), DigInput.NONE);

        assertThat(answers)
                .containsExactly("UP UP true true false", "UP null true false false", "null null false false true");
    }

    @Test
    void anObjectsIdAndPhaseAreThoseOfTheField() {
        Play play = Scene.of("Po", "#.")
                .play(rule -> rule.afterMoves(game -> answers.addAll(Arrays.asList(
                        game.objectIdAt(1, 0),
                        game.objectPhaseAt(1, 0),
                        game.objectIdAt(-1, 0),
                        game.objectPhaseAt(0, 0)))))
                .idle(1);

        assertThat(answers).containsExactly(play.object(0).id(), ObjectPhase.WOBBLING, null, null);
    }

    @Test
    void aPlayerIsPutInEarthButNotInBedrockOrAnObject() {
        Play play = once(
                Scene.of("P.XO#"), game -> List.of(game.putPlayer(2, 0), game.putPlayer(3, 0), game.putPlayer(4, 0)));

        assertThat(answers).containsExactly(false, false, true);
        assertThat(play.assertPlayerAt(4, 0).player().previousX()).isEqualTo(4);
        assertThat(play.field().terrain(Cell.of(4, 0))).isEqualTo(Terrain.TUNNEL);
    }

    @Test
    void aJumpTouchesNobodyOnTheWay() {
        once(Scene.of("Ps."), game -> List.of(game.putPlayer(2, 0)))
                .assertPlayerAt(2, 0)
                .assertNo(DigEventKind.DEATH);
    }

    @Test
    void anEnemyThatIsPutElsewhereForgetsItsWayAndLeavesTheHarpoon() {
        Play walking = Scene.of("P....w", "######", "##.###")
                .play(rule -> rule.onCommand("go", (game, unused) -> game.put(game.enemy(0), 2, 2)));
        walking.idle(5).command(DigCommand.of("go")).idle(30).assertEnemyAt(0, 2, 2);

        Play hooked =
                Scene.of("P.s..").play(rule -> rule.onCommand("go", (game, unused) -> game.put(game.enemy(0), 4, 0)));
        assertThat(hooked.fire(7).player().pumping()).isTrue();
        assertThat(hooked.command(DigCommand.of("go")).player().pumping()).isFalse();
    }

    @Test
    void aShoveGoesAlongTunnelsAsFarAsEarthOrAnObjectAllows() {
        once(
                        Scene.of("#..P"),
                        game -> List.of(game.shovePlayer(LEFT, 9), game.shovePlayer(LEFT, 1), game.shovePlayer(UP, 1)))
                .assertPlayerAt(1, 0);
        once(Scene.of("Ps..o"), game -> List.of(game.shove(game.enemy(0), RIGHT, 9)))
                .assertEnemyAt(0, 3, 0);

        assertThat(answers).containsExactly(true, false, false, true);
    }

    @Test
    void aShoveKeepsTheFacingAlongItsLineAndIsDeclinedAcrossIt() {
        Play back =
                once(Scene.of("..P", "..."), game -> List.of(game.shovePlayer(LEFT, 0.25), game.shovePlayer(DOWN, 1)));
        Play down = once(Scene.of("P", "."), game -> List.of(game.shovePlayer(DOWN, 0.25)));

        assertThat(answers).containsExactly(true, false, true);
        assertThat(back.assertPlayerAt(1.75, 0).player().direction()).isEqualTo(RIGHT);
        assertThat(down.assertPlayerAt(0, 0.25).player().direction()).isEqualTo(DOWN);
    }

    @Test
    void aRestartCellHoldsForItsSeatUntilTheRoundEnds() {
        Play play = Scene.of("P....Q", "X.....").play(rule -> {
            rule.onCommand(
                    "mark", (game, unused) -> answers.addAll(List.of(game.restartAt(0, 1), game.restartAt(3, 1))));
            rule.onCommand("win", (game, unused) -> game.winRound());
        });

        play.command(1, DigCommand.of("mark"))
                .command(1, DigCommand.GIVE_UP)
                .until(DigEventKind.RESPAWN)
                .assertSeatAt(1, 3, 1);
        play.command(0, DigCommand.GIVE_UP).until(DigEventKind.RESPAWN).assertSeatAt(0, 0, 0);
        play.command(DigCommand.of("win")).until(DigEventKind.ROUND_START).assertSeatAt(1, 5, 0);
        assertThat(answers).containsExactly(false, true);
    }

    @Test
    void anObjectSlidesEvenIfNobodyCouldPushItAndKeepsItsId() {
        Play play = once(
                Scene.of("Po.o"),
                game -> List.of(
                        game.slideObject(1, 0, LEFT, 6),
                        game.slideObject(1, 0, RIGHT, 6),
                        game.slideObject(3, 0, LEFT, 6)));
        String id = play.assertObjectAt(0, 1.1, 0).object(0).id();

        assertThat(play.idle(9).assertObjectAt(0, 2, 0).object(0).id()).isEqualTo(id);
        assertThat(answers).containsExactly(false, true, false);
    }

    @Test
    void aFilledTunnelIsEarthThatCutsOffAHunterAndOutlastsASave() {
        Play play = once(
                Scene.of("~P...w", "X#####"),
                game -> List.of(
                        game.fill(0, 0),
                        game.fill(0, 1),
                        game.fill(1, 0),
                        game.fill(1, 1),
                        game.fill(5, 0),
                        game.fill(3, 0)));

        assertThat(answers).containsExactly(false, false, false, false, false, true);
        play.always(each -> assertThat(each.game.enemyX(0)).isGreaterThanOrEqualTo(4))
                .idle(200);
        Excavation loaded =
                DigJson.readSnapshot(DigJson.write(play.game.snapshot())).field();
        assertThat(loaded.terrain(Cell.of(3, 0))).isEqualTo(Terrain.EARTH);
        assertThat(loaded.isJoined(Cell.of(2, 0), RIGHT)).isFalse();
    }

    @Test
    void aHeldEnemyStandsForJustThatLongAndStillKills() {
        once(Scene.of("P....w"), game -> List.of(game.hold(game.enemy(0), 10)))
                .idleTo(10)
                .assertEnemyAt(0, 5, 0)
                .idle(1)
                .assertEnemyAt(0, 4.95, 0);

        once(Scene.of("P.w"), game -> List.of(game.hold(game.enemy(0), 999)))
                .until(DigInput.of(RIGHT, false), DigEventKind.DEATH)
                .assertEnemyAt(0, 2, 0);
    }

    @Test
    void damageTakesOneHitPointAndTheLastPaysTheEnemysWorth() {
        Play play = once(Scene.of("P..s").enemy("statue", kind -> kind.withHitPoints(2)), game -> {
            RuleEnemy enemy = game.enemy(0);
            return List.of(
                    enemy.hitPoints(),
                    game.damage(enemy),
                    enemy.hitPoints(),
                    enemy.phase(),
                    game.damage(enemy),
                    enemy.hitPoints(),
                    game.damage(enemy));
        });

        assertThat(answers).containsExactly(2, true, 1, EnemyPhase.STUNNED, true, 0, false);
        assertThat(play.one(DigEvent.Kill.class).points()).isEqualTo(100);
    }

    @Test
    void otherRulesAreAskedAboutDamageButNotTheOneThatDealsIt() {
        for (Decision others : Decision.values()) {
            DigRule gun = new TestRule("gun", 1, rule -> {
                rule.beforeHit((game, enemy) -> Decision.PREVENT);
                rule.afterMoves(game -> answers.addAll(List.of(game.damage(game.enemy(0)), game.fill(1, 0))));
            });
            DigRule armour = new TestRule("armour", 1, rule -> rule.beforeHit((game, enemy) -> others));
            DigCombatConfig config =
                    Scene.of("P..s").config().withExtensions(Map.of("gun", Settings.NONE, "armour", Settings.NONE));
            DigCombat.createDigCombat(config, List.of(gun, armour)).step(DigInput.NONE);
        }

        assertThat(answers).containsExactly(true, true, false, true);
    }

    @Test
    void aTransformedEnemyKeepsItsIdAndPlaceAndStaysSoAfterADeath() {
        Scene scene = Scene.of("P###s")
                .enemy("statue", kind -> kind.withHitPoints(2))
                .enemy("digger", kind -> kind.withHitPoints(3));
        Play play = once(
                scene,
                game -> List.of(
                        game.enemy(0).id(),
                        game.transform(game.enemy(0), "digger"),
                        game.enemy(0).hitPoints()));

        assertThat(answers).containsExactly(play.one(DigEvent.Transform.class).enemy(), true, 3);
        play.until(DigEventKind.DEATH).until(DigEventKind.PLAYING);
        assertThat(List.of(play.enemy(0).kind(), play.enemy(0).phase())).containsExactly("digger", EnemyPhase.DIGGER);
        play.assertNo(DigEventKind.CLEAR);
    }

    @Test
    void aShieldStopsAHurtForAsLongAsItLasts() {
        Scene scene = Scene.of("P.")
                .item(
                        "helmet",
                        0,
                        0,
                        kind -> kind.withEffect(
                                EffectDef.builder().shield(true).seconds(0.5).build()));
        Play play = scene.play(rule -> rule.afterMoves(game -> {
            if (game.step() > 1) {
                answers.add(List.of(game.isShielded(), game.hurtPlayer()));
            }
        }));

        assertThat(play.until(DigEventKind.DEATH)
                        .assertSteps(DigEventKind.DEATH, 32)
                        .one(DigEvent.Death.class)
                        .cause())
                .isEqualTo(DeathCause.RULE);
        assertThat(answers).hasSize(31).startsWith(List.of(true, false)).endsWith(List.of(false, true));
    }

    @Test
    void aPushCanBeStoppedByEarthBeyondTheObject() {
        Play play = Scene.of("Pa.#")
                .play(rule -> rule.beforePush((game, col, row, way) ->
                        game.terrain(col + way.dx(), row) == Terrain.EARTH ? Decision.PREVENT : Decision.ALLOW));

        play.move(RIGHT, 90).assertObjectAt(0, 2, 0).assertPlayerAt(1, 0);
    }

    @Test
    void aDigThatIsPreventedLeavesTheEarthWhole() {
        Play play = Scene.of("P.##")
                .play(rule -> rule.beforeDig((game, col, row, way) -> {
                    answers.add(Cell.of(col, row) + " " + way);
                    return col == 3 ? Decision.PREVENT : Decision.ALLOW;
                }));

        play.move(RIGHT, 90).assertPlayerAt(2, 0).move(LEFT, 10).assertPlayerAt(1, 0);
        assertThat(Set.copyOf(answers)).containsExactlyInAnyOrder("(2,0) RIGHT", "(3,0) RIGHT");
        assertThat(play.field()
                        .isDug(3 * play.field().subdivisions(), play.field().subdivisions() / 2))
                .isFalse();
    }

    @Test
    void eachBadActIsNamed() {
        Map<String, Consumer<RuleGame>> acts = Map.of(
                "cell (3,0) is outside the field", game -> game.putPlayer(3, 0),
                "cell (0,-1) is outside the field", game -> game.fill(0, -1),
                "cells: -1 is out of range; it must be 0 to 256", game -> game.shovePlayer(LEFT, -1),
                "way: it is null", game -> game.shove(game.enemy(0), game.heldDirection(), 1),
                "steps: -1 is out of range", game -> game.hold(game.enemy(0), -1),
                "way: UP is no way to slide; it must be LEFT or RIGHT", game -> game.slideObject(1, 0, UP, 1),
                "speed: 0 is out of range; it must be 0.001 to 30", game -> game.slideObject(1, 0, LEFT, 0),
                "\"diger\" is not a kind of enemy; did you mean \"digger\"?",
                        game -> game.transform(game.enemy(0), "diger"));

        acts.forEach((message, act) -> assertThatThrownBy(
                        () -> Scene.of("P.s").play(rule -> rule.afterMoves(act)).idle(1))
                .isInstanceOf(RuleException.class)
                .hasMessageContaining(message));
        assertThatThrownBy(() -> Scene.of("P#")
                        .play(rule -> rule.beforeDig(
                                (game, col, row, way) -> game.fill(0, 0) ? Decision.ALLOW : Decision.PREVENT))
                        .move(RIGHT, 1))
                .hasMessageContaining("fill cannot be called while the game asks a question");
    }
}
