package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.DOWN;
import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.core.Direction.UP;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.HIT;
import static dev.subsoil.dig.event.DigEventKind.SPEED_UP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.SpeedUpDef;
import dev.subsoil.dig.state.EnemyState;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class WalkerTest {
    @ParameterizedTest
    @EnumSource
    void killsWithinTheTouchRadius(Direction way) {
        Scene.heading(way, "P...w").play().until(DEATH).assertSteps(DEATH, 69);
        Scene.heading(way, "P...w")
                .with(config -> config.withTouchRadius(1))
                .play()
                .until(DEATH)
                .assertSteps(DEATH, 61);
    }

    @ParameterizedTest
    @EnumSource
    void twoFastBodiesCannotSwapPlacesUnharmed(Direction way) {
        // They close by 0.8 a step: 0.6 apart after step 3, and 0.2 past each other after step 4.
        Scene.heading(way, "P..w")
                .player(player -> player.withSpeed(24))
                .enemy("walker", kind -> kind.withSpeed(24))
                .with(config -> config.withTouchRadius(0.05))
                .play()
                .move(way, 5)
                .assertSteps(DEATH, 4);
    }

    @Test
    void chasesByTheShortestTunnel() {
        Scene.of(".w...", ".###.", "P....")
                .play()
                .idle(30)
                .assertEnemyAt(0, 0, 0.5)
                .until(DEATH)
                .assertSteps(DEATH, 49);
    }

    @Test
    void goesRoundAnObjectIfThereIsAWay() {
        Scene.of("Pow", ".#.", "...").play().until(DEATH).assertSteps(DEATH, 109);
    }

    @Test
    void crossesARoomByClosingTheLongerGapFirst() {
        Scene.of("P...", "....", "...w")
                .play()
                .idle(40)
                .assertEnemyAt(0, 1, 2)
                .idle(20)
                .assertEnemyAt(0, 1, 1);
        Scene.of("P.", "..", "..", ".w").play().idle(40).assertEnemyAt(0, 1, 1);
    }

    @Test
    void takesAWayThatThePlayerHasJustDug() {
        Scene.of("P#..w")
                .play()
                .idle(20)
                .move(RIGHT, 14)
                .move(LEFT, 14)
                .until(DEATH)
                .assertSteps(DEATH, 69);
    }

    @Test
    void whenCutOffItPatrolsAndTurnsOnlyAtDeadEnds() {
        Scene.of("P#.w.")
                .tunnel(1, 0, 1, 0)
                .facing(LEFT)
                .enemy("walker", kind -> kind.withSpeed(18))
                .play()
                .idle(3)
                .assertEnemyAt(0, 2.1, 0)
                .idle(1)
                .assertEnemyAt(0, 2.2, 0)
                .idle(7)
                .assertEnemyAt(0, 3.7, 0);
    }

    @Test
    void withoutAChaseItTakesAnyWayButBack() {
        Set<Direction> taken = EnumSet.noneOf(Direction.class);
        for (long seed = 0; seed < 20; seed++) {
            long chosen = seed;
            taken.add(Scene.of("##.#", "P.w.", "##.#")
                    .facing(RIGHT)
                    .ai(ai -> ai.withChase(0))
                    .with(config -> config.withSeed(chosen))
                    .play()
                    .idle(1)
                    .enemy(0)
                    .direction());
        }
        assertThat(taken).containsExactlyInAnyOrder(UP, DOWN, RIGHT);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1.95", "0, 1, 2.05", "1, 0, 2.05", "0.5, 2, 1.95"})
    void itTurnsBackToChaseAsOftenAsChaseAndAggressionSay(double chase, double aggression, double x) {
        Scene.of("P.w.")
                .facing(RIGHT)
                .ai(ai -> ai.withChase(chase))
                .scale(scale -> scale.withAggression(aggression))
                .play()
                .idle(1)
                .assertEnemyAt(0, x, 0);
    }

    @ParameterizedTest
    @EnumSource
    void withNoDirectionGivenItFacesAlongItsTunnel(Direction way) {
        assertThat(Scene.heading(way, "s.#P").play().enemy(0).direction()).isEqualTo(way);
    }

    @ParameterizedTest
    @EnumSource
    void noPlaceInAStubHidesThePlayer(Direction way) {
        // The stub is open to a walker that never chases, or has a thin wall between it and one that ghosts.
        for (double width : new double[] {0.25, 0.75}) {
            for (int steps = 1; steps < 10; steps++) {
                for (String row : List.of("w.P##", "##P#g")) {
                    Scene scene = Scene.heading(way, row);
                    Cell start = scene.config().rounds().get(0).player().orElseThrow();
                    Cell near = start.neighbor(way);
                    Cell far = near.neighbor(way);
                    (row.contains("g") ? scene.tunnel(near.x(), near.y(), far.x(), far.y()) : scene)
                            .field(field -> field.withTunnelWidth(width))
                            .ai(ai -> ai.withChase(0))
                            .with(config -> config.withTouchRadius(0.1))
                            .play()
                            .move(way, steps)
                            .until(DEATH);
                }
            }
        }
    }

    @Test
    void itTurnsBackAtTheEndOfAStubThatThePlayerHasLeft() {
        // The walker enters the stub in step 21, and the player slips past it while it is inflated.
        Play play = Scene.of("w..P##")
                .with(config -> config.withTouchRadius(0.01))
                .play()
                .move(RIGHT, 5)
                .idleTo(62);
        play.input(DigInput.of(LEFT, true), 1)
                .assertSteps(HIT, 63)
                .move(LEFT, 35)
                .always(now -> assertThat(now.game.enemyX(0)).isLessThan(3.51))
                .until(DEATH);
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "3, 1, 1.4", "9, 1, 1.5", "3, 0.5, 0.7"})
    void speedGrowsByRoundUpToItsCapAndFollowsTheDifficulty(int round, double difficulty, double cells) {
        Scene.of("w....P")
                .enemy("walker", kind -> kind.withSpeedPerRound(0.2))
                .with(config -> config.withStartRound(round))
                .scale(scale -> scale.withEnemySpeed(difficulty))
                .play()
                .idle(20)
                .assertEnemyAt(0, cells, 0);
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "2, 2", "5, 3"})
    void theDifficultyKeepsTheFirstEnemies(int cap, int count) {
        assertThat(Scene.of("P#sfw")
                        .scale(scale -> scale.withMaxEnemies(cap))
                        .play()
                        .state()
                        .enemies())
                .extracting(EnemyState::kind)
                .isEqualTo(List.of("statue", "flamer", "walker").subList(0, count));
    }

    @Test
    void theLastEnemiesSpeedUpByTheEntryOfTheRound() {
        Scene scene = Scene.of("w......P.s")
                .oneShot()
                .with(config -> config.withSpeedUp(SpeedUpDef.of(3, 2), SpeedUpDef.of(2, 1)));
        scene.play().fire(20).assertNo(SPEED_UP).assertEnemyAt(0, 1, 0);
        Play play =
                scene.with(config -> config.withStartRound(2)).play().fire(22).assertSteps(SPEED_UP, 6);
        assertThat(play.assertEnemyAt(0, 1.3, 0).state().fast()).isTrue();
        scene.with(config -> config.withStartRound(4))
                .enemy("walker", kind -> kind.withFastSpeed(6))
                .play()
                .idle(11)
                .assertSteps(SPEED_UP, 1)
                .assertEnemyAt(0, 1.05, 0);
    }

    @Test
    void theSpeedUpCountsThoseInTheNestAndNeedsSomeoneLeft() {
        UnaryOperator<DigCombatConfig> lastOne = config -> config.withSpeedUp(SpeedUpDef.of(1, 1));
        Scene.of("P#ss#N").with(lastOne).play().idle(100).assertNo(SPEED_UP);
        Scene.of("P#").with(lastOne).play().idle(10).assertNo(SPEED_UP);
    }

    @Test
    void takesTheShortWayOnceAnObjectIsGoneFromIt() {
        // The ghost eats the rock in step 1, just after the walker has set out the long way round.
        Scene.of("##g##", "P.ow.", ".###.", ".....")
                .enemy("ghost", kind -> kind.withEatsObjects(true).withSpeed(0.01))
                .round(round -> round.withEnemies(
                        round.enemies().get(1), round.enemies().get(0)))
                .play()
                .idle(20)
                .assertEnemyAt(0, 4, 1)
                .idle(40)
                .assertEnemyAt(0, 2, 1);
    }

    @Test
    void theLongerGapIsMeasuredToWhereThePlayerIs() {
        Scene.of("w...", "....", "...P").play().idle(60).assertEnemyAt(0, 2, 1);
        Scene.of("w.", "..", "..", ".P").play().idle(60).assertEnemyAt(0, 1, 2);
    }
}
