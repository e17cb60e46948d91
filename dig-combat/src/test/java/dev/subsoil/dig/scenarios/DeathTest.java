package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.DOWN;
import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.GAME_OVER;
import static dev.subsoil.dig.event.DigEventKind.LAND;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.HarpoonPhase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeathTest {

    @Test
    void aDeathKeepsWhatWasDugEatenDroppedAndKilled() {
        Play play = Scene.of("P*.s...w#O", "########*.")
                .oneShot()
                .play()
                .move(RIGHT, 14)
                .fire(6)
                .until(DEATH);
        String field = play.field().toText();
        play.until(PLAYING).assertPlayerAt(0, 0).assertEnemyAt(0, 7, 0).assertObjectAt(0, 9, 1);
        assertThat(play.field().toText()).isEqualTo(field);
        assertThat(play.state().enemies()).hasSize(1);
        assertThat(play.game.score()).isEqualTo(110);
        assertThat(play.game.lives()).isEqualTo(2);
        assertThat(play.player().previousX()).isZero();
        assertThat(play.state().deathCause()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void itEndsFlamesInflationAndGhosts(boolean resetOnDeath) {
        Play play = Scene.of("f#P.s###g")
                .with(config -> config.withResetOnDeath(resetOnDeath))
                .play()
                .idleTo(80)
                .fire(6)
                .until(DEATH);
        assertThat(play.state().enemies())
                .extracting(EnemyState::phase)
                .containsExactly(EnemyPhase.FIRE, EnemyPhase.INFLATED, EnemyPhase.GHOST);
        assertThat(play.harpoon().phase()).isEqualTo(HarpoonPhase.IDLE);
        play.until(PLAYING).assertSteps(PLAYING, 0, 126).assertEnemyAt(2, 8, 0);
        assertThat(play.state().enemies()).allMatch(enemy -> enemy.phase() == EnemyPhase.WALK && enemy.inflate() == 0);
        assertThat(play.state().flames()).isEmpty();
        assertThat(play.state().ghostMeter()).isZero();
        assertThat(play.enemy(0).fireIn()).isEqualTo(1);
    }

    @Test
    void enemiesThatStayPutLeaveThePlayerBreathingSpace() {
        Scene.of("....P.w")
                .with(config -> config.withResetOnDeath(false))
                .play()
                .until(PLAYING)
                .assertEnemyAt(0, 4.55, 0)
                .assertPlayerAt(1, 0);
    }

    @Test
    void thePlayerRestartsBesideAnObjectThatLiesOnTheStart() {
        Scene.of("#O", "#.", ".P").play().until(PLAYING).assertObjectAt(0, 1, 2).assertPlayerAt(1, 1);
    }

    @Test
    void anEnemyMovedOffItsHomeDoesNotStartBesideThePlayer() {
        Scene.of("#####O", "...P.w")
                .objects(kind -> kind.withWobbleSeconds(0.3))
                .play()
                .until(PLAYING)
                .assertObjectAt(0, 5, 1)
                .assertEnemyAt(0, 5, 0)
                .assertPlayerAt(2, 1);
    }

    @Test
    void thePlayerDoesNotRestartUnderAnObjectThatIsAboutToFall() {
        Scene.of("#O##", "#.##", ".P.w")
                .objects(kind -> kind.withWobbleSeconds(0.6))
                .play()
                .until(PLAYING)
                .assertPlayerAt(0, 2)
                .until(LAND)
                .assertSteps(DEATH, 29);
    }

    @Test
    void anObjectThatWaitsOrRestsOnEarthIsNoThreat() {
        Scene.of("#O##", ".P.w").play().until(PLAYING).assertPlayerAt(1, 1);
        Scene.of("#O##", "####", ".P.w").play().until(PLAYING).assertPlayerAt(1, 2);
    }

    @Test
    void afterTheLastLifeNothingChangesUntilAReset() {
        Scene scene = Scene.of("P*.w#g", "#####*");
        Play play = scene.play().until(DigInput.of(RIGHT, false), GAME_OVER);
        DigSnapshot over = play.game.snapshot();
        play.game.tick(1, DigInput.of(LEFT, true));
        assertThat(play.game.snapshot()).isEqualTo(over);
        assertThat(play.steps(DEATH)).hasSize(3);
        play.game.reset();
        Play again = new Play(play.game).move(DOWN, 20).fire(60).move(RIGHT, 2920);
        Play fresh = scene.play().move(DOWN, 20).fire(60).move(RIGHT, 2920);
        assertThat(again.events).isEqualTo(fresh.events);
        assertThat(again.game.snapshot()).isEqualTo(fresh.game.snapshot());
    }

    @Test
    void aRespawnLeavesNothingToInterpolate() {
        Play play = Scene.of("###", "#P#", "#.#", "#w#").play().until(PLAYING);
        assertThat(List.of(
                        play.player().previousX(),
                        play.player().previousY(),
                        play.enemy(0).previousY()))
                .containsExactly(1.0, 1.0, 3.0);
    }

    @Test
    void theBreathingSpaceHoldsUpAndDownAShaftToo() {
        Scene.heading(DOWN, "....P.w")
                .with(config -> config.withResetOnDeath(false))
                .play()
                .until(PLAYING)
                .assertPlayerAt(0, 1);
    }

    @Test
    void anObjectInTheTopRowIsAThreatToo() {
        Scene.of("O##", ".##", "P.w")
                .objects(kind -> kind.withWobbleSeconds(0.6))
                .play()
                .until(PLAYING)
                .assertPlayerAt(1, 2);
    }
}
