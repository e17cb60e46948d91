package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.core.Direction.UP;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.FIRE;
import static dev.subsoil.dig.event.DigEventKind.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.FlameState;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** A flamer winds up in step 60, and its flame burns from step 90 to 119. */
class FireTest {
    private static final Scene SAFE = Scene.of("f###P");

    @Test
    void aFlameGrowsOverItsFirstThirdAndComesAgainAfterTheInterval() {
        Play play = SAFE.play();
        assertThat(play.idleTo(89).state().flames()).isEmpty();
        assertThat(play.idleTo(94).state().flames())
                .extracting(FlameState::owner, FlameState::x, FlameState::direction, FlameState::length)
                .containsExactly(tuple(play.enemy(0).id(), 0.0, RIGHT, 1.5));
        assertThat(play.idleTo(119).state().flames().get(0).length()).isEqualTo(3);
        assertThat(play.idle(1).state().flames()).isEmpty();
        play.idleTo(210).assertSteps(WINDUP, 60, 180).assertSteps(FIRE, 90, 210).assertNo(DEATH);
    }

    @ParameterizedTest
    @EnumSource
    void itPassesThroughEarthAndEnemiesToThePlayerButNotThroughBedrock(Direction way) {
        UnaryOperator<EnemyKindDef> anyWay = kind -> kind.withFire(Scene.FIRE.withHorizontalOnly(false));
        Play play = Scene.heading(way, "f#sP")
                .facing(way)
                .enemy("flamer", anyWay)
                .play()
                .until(DEATH);
        assertThat(play.one(DigEvent.Death.class))
                .isEqualTo(new DigEvent.Death(99, DeathCause.FIRE, play.game.playerX(), play.game.playerY(), null));
        assertThat(play.game.remaining()).isEqualTo(2);
        play = Scene.heading(way, "f#XP")
                .facing(way)
                .enemy("flamer", anyWay)
                .play()
                .idleTo(119)
                .assertNo(DEATH);
        assertThat(play.state().flames().get(0).length()).isEqualTo(1.5);
    }

    @ParameterizedTest
    @EnumSource(names = {"LEFT", "RIGHT"})
    void bedrockStopsItWhereverInACellItsOwnerStands(Direction way) {
        // It has walked 59 steps of 0.005 when it halts.
        Play play = Scene.heading(way, "f.#XP")
                .enemy("flamer", kind -> kind.withSpeed(0.3))
                .play()
                .idleTo(110);
        assertThat(play.state().flames().get(0).length()).isEqualTo(2.205);
    }

    @Test
    void itMissesAPlayerBehindOrHalfACellAside() {
        Scene.of("P#f##").play().idle(130).assertNo(DEATH);
        Scene.of("f###", "##P#").play().move(UP, 5).idle(130).assertNo(DEATH);
        Scene.of("f###", "##P#").play().move(UP, 6).idle(100).assertSteps(DEATH, 96);
    }

    @Test
    void itWaitsUntilItsOwnerFacesSideways() {
        Scene.of("f", ".", "#", "P").play().idle(200).assertNo(WINDUP);
    }

    @Test
    void theFireRateDividesTheIntervalAndNoWindUpMeansNoWarning() {
        SAFE.scale(scale -> scale.withFireRate(2))
                .enemy("flamer", kind -> kind.withFire(Scene.FIRE.withWindup(0)))
                .play()
                .idle(100)
                .assertSteps(FIRE, 30, 90);
        SAFE.scale(scale -> scale.withFireRate(0)).play().idle(300).assertNo(WINDUP);
    }

    @Test
    void theIntervalIsDrawnFromItsWholeRange() {
        Play play = SAFE.enemy("flamer", kind -> kind.withFire(Scene.FIRE.withInterval(Range.of(0.05, 0.1))))
                .play()
                .idle(3000);
        List<Integer> starts = play.steps(WINDUP);
        assertThat(IntStream.range(1, starts.size()).map(i -> starts.get(i) - starts.get(i - 1) - 60))
                .containsOnly(3, 4, 5, 6);
    }

    @ParameterizedTest
    @CsvSource({"70, WINDUP", "95, FIRE"})
    void aHitCancelsTheAttack(int step, EnemyPhase phase) {
        Play play = Scene.of("P.f").facing(RIGHT).play().idleTo(step).fire(6);
        assertThat(play.phases).endsWith(phase, EnemyPhase.INFLATED);
        assertThat(play.state().flames()).isEmpty();
        // 60 steps inflated, 30 stunned, and a whole interval.
        play.until(WINDUP).assertSteps(WINDUP, 60, step + 6 + 150);
    }

    @Test
    void itEndsWithItsOwner() {
        Play play = Scene.of("##O#", "P#f#")
                .objects(kind -> kind.withWobbleSeconds(1.6))
                .play();
        assertThat(play.idleTo(97).state().flames()).hasSize(1);
        assertThat(play.idle(1).state().flames()).isEmpty();
    }

    @Test
    void anotherEnemysDeathDoesNotDelayIt() {
        Scene.of("P.s#f#").oneShot().play().fire(6).idleTo(70).assertSteps(WINDUP, 60);
    }
}
