package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.CHERRY;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.DIG;
import static dev.subsoil.dig.event.DigEventKind.GAME_OVER;
import static dev.subsoil.dig.event.DigEventKind.HARPOON;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static dev.subsoil.dig.event.DigEventKind.ROUND_START;
import static dev.subsoil.dig.event.DigEventKind.SPAWN;
import static dev.subsoil.dig.event.DigEventKind.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.DigStatus;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundsTest {
    @Test
    void theWalkInDigsForNoPointsAndInputCountsOnlyInPlay() {
        Play play = Scene.of("####", "####", "#P##")
                .round(round -> round.withIntro(Cell.of(3, 0), Cell.of(1, 0)))
                .with(config -> config.withDigScore(DigScoreDef.of(10, 1))
                        .withTimings(config.timings().withReadySeconds(0.5)))
                .play();
        DigInput mashing = DigInput.of(LEFT, true);
        play.assertPlayerAt(3, 0).input(mashing, 25).assertPlayerAt(1, 0.5);
        assertThat(play.game.status()).isEqualTo(DigStatus.INTRO);
        assertThat(play.player().moving()).isTrue();
        assertThat(play.input(mashing, 15).assertPlayerAt(1, 2).game.status()).isEqualTo(DigStatus.READY);
        assertThat(play.player().direction()).isEqualTo(RIGHT);
        assertThat(play.player().moving()).isFalse();
        play.move(LEFT, 30)
                .assertPlayerAt(1, 2)
                .assertSteps(PLAYING, 70)
                .assertNo(DIG)
                .assertNo(HARPOON);
        assertThat(play.field().toText().lines())
                .containsExactly("##     ", "## ####", "## ####", "## ####", "## ####");
        assertThat(play.move(LEFT, 6).assertPlayerAt(0.4, 2).state().roundTime())
                .isEqualTo(0.1);
    }

    @ParameterizedTest
    @CsvSource({"0.001, 1", "0.024, 1", "0.026, 2", "1, 60"})
    void aDurationRoundsToTheNearestStepButNotToNone(double seconds, int steps) {
        Scene.of("P")
                .with(config -> config.withTimings(config.timings().withReadySeconds(seconds)))
                .play()
                .idle(60)
                .assertSteps(PLAYING, steps);
    }

    @Test
    void enemiesAndTheirTimersWaitForPlay() {
        Scene.of("P#w.#f#")
                .with(config -> config.withTimings(config.timings().withReadySeconds(1)))
                .play()
                .idle(60)
                .assertEnemyAt(0, 2, 0)
                .until(WINDUP)
                .assertSteps(WINDUP, 120);
    }

    @Test
    void onlyTheLayoutsLoop() {
        Scene scene = Scene.of("P*")
                .with(config -> config.withRounds(Scene.draw("P*"), Scene.draw("P*#"), Scene.draw("P*##")));
        Play play = scene.with(config -> config.withLoopFrom(1)).play();
        List<Integer> widths = new ArrayList<>();
        for (int round = 2; round <= 6; round++) {
            widths.add(
                    play.until(DigInput.of(RIGHT, false), ROUND_START).field().cols());
            assertThat(play.game.round()).isEqualTo(round);
        }
        assertThat(widths).containsExactly(3, 4, 3, 4, 3);
        assertThat(scene.play().game.roundIndex(9)).isEqualTo(2);
    }

    @Test
    void aNewRoundBeginsAfreshButKeepsTheScore() {
        Play play = Scene.of("P#s#O", "####.")
                .oneShot()
                .with(config -> config.withSpeedUp(SpeedUpDef.of(1, 1)))
                .play();
        DigState fresh = play.state();
        String field = play.field().toText();
        play.move(RIGHT, 10)
                .idleTo(40)
                .fire(2)
                .assertSteps(CLEAR, 42)
                .until(ROUND_START)
                .assertSteps(ROUND_START, 0, 72);
        assertThat(play.field().toText()).isEqualTo(field);
        assertThat(play.state())
                .usingRecursiveComparison()
                .ignoringFields("round", "score", "serial", "enemies.id")
                .isEqualTo(fresh);
        assertThat(play.game.score()).isEqualTo(100);
    }

    @Test
    void aRoundWithNothingInItIsNotCleared() {
        Scene.of("P.").play().idle(100).assertNo(CLEAR);
    }

    @Test
    void aRoundWithOnlyANestIsClearedByItsLastMonster() {
        Scene.of("P.N").oneShot().play().until(SPAWN).fire(6).assertSteps(CLEAR, 66);
    }

    @Test
    void nothingKillsOnceTheRoundIsCleared() {
        Play play = Scene.of("P+.w")
                .play()
                .move(RIGHT, 34)
                .assertSteps(CLEAR, 5)
                .assertNo(DEATH)
                .assertPlayerAt(0.5, 0);
        assertThat(play.game.status()).isEqualTo(DigStatus.CLEAR);
    }

    @Test
    void aRoundDoesNotEndInMidFall() {
        Scene.of("P+#O", "###.", "###.")
                .play()
                .idleTo(30)
                .move(RIGHT, 11)
                .assertSteps(CHERRY, 35)
                .assertSteps(CLEAR, 41);
    }

    @Test
    void aDeathAndAClearInOneStepBothCount() {
        Scene scene = Scene.of("P+s").with(config -> config.withTouchRadius(1.55));
        Play play = scene.play()
                .move(RIGHT, 5)
                .assertSteps(DEATH, 5)
                .assertSteps(CLEAR, 5)
                .until(PLAYING);
        assertThat(List.of(play.game.round(), play.game.lives(), (int) play.game.score()))
                .containsExactly(2, 2, 10);
        play = scene.with(config -> config.withLives(1))
                .play()
                .move(RIGHT, 5)
                .until(GAME_OVER)
                .assertNo(CLEAR);
        assertThat(play.one(DigEvent.GameOver.class).score()).isEqualTo(10);
    }

    @Test
    void aFallThatWinsTheRoundAfterADeathClearsIt() {
        Play play = Scene.of("###O", "###.", "P..w")
                .enemy("walker", kind -> kind.withSpeed(0))
                .objects(kind -> kind.withFallSpeed(3).withWobbleSeconds(0.1))
                .play();
        play.move(RIGHT, 25)
                .assertSteps(DEATH, 25)
                .until(CLEAR)
                .assertSteps(CLEAR, 55)
                .assertSteps(PLAYING, 0);
    }

    @Test
    void aWalkInCarriesItsSpeedRoundACorner() {
        Scene.of("##", "#P")
                .round(round -> round.withIntro(Cell.of(0, 0), Cell.of(1, 0)))
                .player(player -> player.withSpeed(18))
                .play()
                .idle(4)
                .assertPlayerAt(1, 0.2)
                .idle(3)
                .assertSteps(PLAYING, 7);
    }

    @Test
    void aNestInTheFirstCellCountsAsEnemies() {
        Scene.of("N.P")
                .oneShot()
                .play()
                .until(SPAWN)
                .input(DigInput.of(LEFT, true), 6)
                .assertSteps(CLEAR, 66);
    }

    @Test
    void survivorsDoNotFollowIntoTheNextRound() {
        assertThat(Scene.of("P+#s")
                        .play()
                        .move(RIGHT, 5)
                        .until(ROUND_START)
                        .state()
                        .enemies())
                .hasSize(1);
    }

    @Test
    void aStartInEarthIsDugOut() {
        assertThat(Scene.of("##").play().field().terrain(Cell.of(0, 0))).isEqualTo(Terrain.TUNNEL);
    }
}
