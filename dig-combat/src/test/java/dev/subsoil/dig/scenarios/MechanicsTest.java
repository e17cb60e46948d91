package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.BALL_KILL;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.CONTINUE;
import static dev.subsoil.dig.event.DigEventKind.CRUSH;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.EFFECT_END;
import static dev.subsoil.dig.event.DigEventKind.FIRE;
import static dev.subsoil.dig.event.DigEventKind.GAME_OVER;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static dev.subsoil.dig.event.DigEventKind.POP;
import static dev.subsoil.dig.event.DigEventKind.ROUND_START;
import static dev.subsoil.dig.event.DigEventKind.SPAWN;
import static dev.subsoil.dig.event.DigEventKind.STUN;
import static dev.subsoil.dig.event.DigEventKind.VEGETABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.EffectDef;
import dev.subsoil.dig.config.EndlessDef;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.GateSpawn;
import dev.subsoil.dig.config.Growth;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.EffectState;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

/** Item kinds, hit points, chase, the time limit, continues, and a round's own keys. */
class MechanicsTest {
    private static final EffectDef SECOND = EffectDef.builder().seconds(1).build();
    private static final Scene ONE_LIFE =
            Scene.of("P..s").with(config -> config.withLives(1).withContinues(1));

    @Test
    void anItemPaysAndGivesLives() {
        Play play = Scene.of("P..")
                .item("heart", 1, 0, kind -> kind.withScore(70).withLives(2))
                .play()
                .move(RIGHT, 9);

        assertThat(play.one(DigEvent.Bonus.class)).isEqualTo(new DigEvent.Bonus(5, "heart", 70, 1, 0, null));
        assertThat(play.game.lives()).isEqualTo(5);
        assertThat(play.state().collected()).isEqualTo(Map.of("heart", 1));
    }

    @Test
    void bootsSpeedThePlayerForTheirTime() {
        Play play = Scene.of("P" + ".".repeat(19))
                .item("boots", 1, 0, kind -> kind.withEffect(SECOND.withSpeed(1.5)))
                .play()
                .move(RIGHT, 20);
        assertThat(play.state().effects())
                .containsExactly(EffectState.builder()
                        .item("boots")
                        .speed(1.5)
                        .shield(false)
                        .timer(0.75)
                        .progress(0.25)
                        .build());

        // 5 steps of 0.1, 60 of 0.15, and 10 of 0.1 again.
        play.move(RIGHT, 55).assertPlayerAt(10.5, 0).assertSteps(EFFECT_END, 65);
    }

    @Test
    void aShieldStopsTouchAndFireWhileItLasts() {
        UnaryOperator<ItemKindDef> shield =
                kind -> kind.withEffect(SECOND.withShield(true).withSeconds(1.75));

        Scene.of("Ps").item("helmet", 0, 0, shield).play().move(RIGHT, 120).assertSteps(DEATH, 107);
        Play burnt =
                Scene.of("P.f").facing(LEFT).item("helmet", 0, 0, shield).play().until(DEATH);
        assertThat(burnt.assertSteps(FIRE, 90).one(DigEvent.Death.class))
                .isEqualTo(new DigEvent.Death(107, DeathCause.FIRE, 0, 0, null));
    }

    @Test
    void aShieldDoesNotStopAFallAndEndsWithTheLife() {
        Play play = Scene.of("o", ".", "P")
                .item(
                        "helmet",
                        0,
                        2,
                        kind -> kind.withEffect(SECOND.withShield(true).withSeconds(60)))
                .play()
                .until(DEATH);

        assertThat(play.one(DigEvent.Death.class).cause()).isEqualTo(DeathCause.CRUSH);
        assertThat(play.until(PLAYING).state().effects()).isEmpty();
    }

    @Test
    void aDoorLiesUntilItsKeyIsTakenAndThenWinsTheRound() {
        Play play = Scene.of("P...#s")
                .item("key", 3, 0, kind -> kind)
                .item("door", 1, 0, kind -> kind.withRequires("key").withClears(true))
                .play()
                .move(RIGHT, 30);
        assertThat(play.game.itemAt(1, 0)).isEqualTo("door");

        assertThat(play.move(LEFT, 20).one(DigEvent.Clear.class))
                .isEqualTo(new DigEvent.Clear(45, ClearCondition.EXIT));
        assertThat(play.until(ROUND_START).state().collected()).isEmpty();
    }

    @Test
    void aLeverOpensItsGateForGood() {
        Scene scene = Scene.of("P.X.").round(round -> round.withGates(GateSpawn.of("lever", Cell.of(2, 0))));
        scene.item("lever", 3, 0, kind -> kind).play().move(RIGHT, 40).assertPlayerAt(1, 0);

        Play play =
                scene.item("lever", 1, 0, kind -> kind).play().move(RIGHT, 40).assertPlayerAt(3, 0);
        assertThat(play.command(DigCommand.GIVE_UP).until(PLAYING).field().toText())
                .isEqualTo("       \n");
    }

    @Test
    void anEnemyEatsNothingThatTheRoundNeeds() {
        Play play = Scene.of("w.....#P")
                .enemy("walker", kind -> kind.withEatsItems(true))
                .item("coin", 1, 0, kind -> kind)
                .item("key", 2, 0, kind -> kind)
                .item("door", 3, 0, kind -> kind.withRequires("key").withClears(true))
                .play()
                .idle(100);

        assertThat(play.field().items()).extracting(Item::kind).containsExactly("key", "door");
    }

    @Test
    void eachHitPointButTheLastStunsAndPaysNothing() {
        Play play = Scene.of("P.s")
                .oneShot()
                .enemy("statue", kind -> kind.withHitPoints(2))
                .play()
                .fire(36);
        assertThat(play.assertSteps(STUN, 6).game.score()).isZero();
        assertThat(List.of(
                        play.enemy(0).phase(),
                        play.enemy(0).hitPoints(),
                        play.enemy(0).progress()))
                .containsExactly(EnemyPhase.STUNNED, 1, 0.5);

        assertThat(play.idle(1).fire(6).assertSteps(POP, 43).game.score()).isEqualTo(100);
    }

    @Test
    void theBallIsSpentOnAHitPointAndAFallKillsAtOnce() {
        UnaryOperator<EnemyKindDef> tough = kind -> kind.withHitPoints(3);
        Play play =
                Scene.of("P.s").weapon(Scene.BALL).enemy("statue", tough).play().until(DigInput.of(null, true), STUN);

        assertThat(play.assertNo(BALL_KILL).ball().phase()).isEqualTo(BallPhase.RECHARGING);
        assertThat(Scene.of("o#", ".#", "s#", "#P")
                        .enemy("statue", tough)
                        .play()
                        .until(CRUSH)
                        .game
                        .remaining())
                .isZero();
    }

    @Test
    void aKindsOwnChaseReplacesTheConfigs() {
        Scene scene = Scene.of("P...w....").facing(RIGHT);

        scene.play().idle(20).assertEnemyAt(0, 3, 0);
        scene.enemy("walker", kind -> kind.withChase(0)).play().idle(20).assertEnemyAt(0, 5, 0);
    }

    @Test
    void eachLifeHasTheTimeLimitOfItsRound() {
        Scene scene = Scene.of("P..s").with(config -> config.withTimeLimit(2));
        Play play = scene.play().idle(30);
        assertThat(play.state().timeLeft()).contains(1.5);

        assertThat(play.idleTo(280)
                        .assertSteps(DEATH, 120, 270)
                        .all(DigEvent.Death.class)
                        .get(0)
                        .cause())
                .isEqualTo(DeathCause.TIME);
        scene.round(round -> round.withTimeLimit(1)).play().idle(70).assertSteps(DEATH, 60);
    }

    @Test
    void aContinueRestartsTheRoundAndShowsInTheOutcome() {
        Play play = ONE_LIFE.item("coin", 1, 0, kind -> kind.withScore(5))
                .play()
                .command(DigCommand.CONTINUE)
                .until(DigInput.of(RIGHT, false), GAME_OVER);
        assertThat(play.assertNo(CONTINUE).game.outcome()).isEqualTo(new Outcome("game-over", 5));

        play.command(DigCommand.CONTINUE).assertPlayerAt(0, 0);
        assertThat(List.of(
                        play.game.lives(),
                        play.field().items().size(),
                        play.state().continuesLeft()))
                .containsExactly(1, 1, 0);
        play.until(DigInput.of(RIGHT, false), GAME_OVER).command(DigCommand.CONTINUE);
        assertThat(play.game.outcome()).isEqualTo(new Outcome("game-over-after-continue", 10));
    }

    @Test
    void aReplayCannotClaimAContinueThatTheTrustedConfigLacks() {
        Play play = ONE_LIFE.play();
        var recorder = Recorder.start(play.game);
        play.command(DigCommand.GIVE_UP)
                .until(GAME_OVER)
                .command(DigCommand.CONTINUE)
                .idle(5);
        var replay = DigJson.readReplay(DigJson.write(recorder.replay()));

        assertThat(replay.verify(ONE_LIFE.play().game).isVerified()).isTrue();
        assertThat(replay.verify(
                                ONE_LIFE.with(config -> config.withContinues(0)).play().game)
                        .isVerified())
                .isFalse();
    }

    @Test
    void aRoundHasItsOwnWayToWinAndItsOwnPlaces() {
        Scene.of("P.s+")
                .oneShot()
                .round(round -> round.withClearWhen(ClearCondition.CHERRIES))
                .play()
                .fire(9)
                .assertSteps(POP, 6)
                .assertNo(CLEAR);

        Play fall = Scene.of("P..o", "###.")
                .with(config -> config.withVegetable(Scene.VEGETABLE))
                .round(round -> round.withVegetableAt(Cell.of(2, 1)))
                .play();
        assertThat(fall.until(VEGETABLE).game.itemAt(2, 1)).isEqualTo("leek");

        Play word = Scene.of("P+..+")
                .with(config -> config.withExtra(Scene.WORD.withEveryScore(10)))
                .round(round -> round.withCarrierAt(Cell.of(4, 0)))
                .play();
        word.move(RIGHT, 10).until(SPAWN).assertEnemyAt(0, 4, 0);
    }

    @Test
    void endlessRoundsFollowTheLastAndTheirSavesStaySmall() {
        EndlessDef endless = EndlessDef.builder()
                .cols(9)
                .rows(8)
                .putEnemies("walker", Growth.of(2, 1, 5))
                .build();
        Scene scene = Scene.of("P.s").oneShot().with(config -> config.withEndless(endless));
        DigCombat second = scene.play().fire(9).until(ROUND_START).game;
        DigCombat late = scene.with(config -> config.withStartRound(1_000_000)).play().game;

        assertThat(List.of(second.field().cols(), second.remaining(), late.remaining()))
                .containsExactly(9, 2, 5);
        assertThat(DigJson.write(late.snapshot())).hasSizeLessThan(10_000);
    }

    @Test
    void labelsAloneFailNoRestoreAndNoVerification() {
        Play play = ONE_LIFE.with(config -> config.withVersion("1.0")).play();
        var recorder = Recorder.start(play.game);
        play.move(RIGHT, 9);
        DigCombat relabelled = ONE_LIFE.round(round -> round.withName("Hall").withPalette(2))
                .with(config ->
                        config.withName("Game").withVersion("1.1").withProperties(Settings.NONE.with("music", 3)))
                .play()
                .game;

        assertThat(recorder.replay().verify(relabelled).isVerified()).isTrue();
        relabelled.restore(play.game.snapshot());
        assertThat(relabelled.checksum()).isEqualTo(play.game.checksum());
        assertThat(List.of(relabelled.config().version(), relabelled.roundDef().name()))
                .containsExactly(Optional.of("1.1"), Optional.of("Hall"));
    }
}
