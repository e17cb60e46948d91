package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.BALL_KILL;
import static dev.subsoil.dig.event.DigEventKind.CATCH_BALL;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.LAND;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static dev.subsoil.dig.event.DigEventKind.ROUND_START;
import static dev.subsoil.dig.event.DigEventKind.THROW;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.BallState;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BallTest {
    private static final DigInput THROW_IT = DigInput.of(null, true);

    @ParameterizedTest
    @CsvSource({"RIGHT, 1, 6, -6", "LEFT, 1, -6, -6", "UP, 1, 6, -6", "DOWN, 1, 6, 6", "DOWN, 2, -6, 6", "UP, 3, -6, -6"
    })
    void leavesDiagonally(Direction facing, int column, double vx, double vy) {
        BallState ball = Scene.of(".....", ".....", ".....")
                .round(round -> round.withPlayer(Cell.of(column, 1)))
                .weapon(Scene.BALL)
                .player(player -> player.withDirection(facing))
                .play()
                .fire(3)
                .ball();
        assertThat(List.of(ball.vx(), ball.vy(), ball.timer())).containsExactly(vx, vy, 0.05);
        assertThat(ball.x()).isCloseTo(column + vx / 20, within(1e-9));
        assertThat(ball.y()).isCloseTo(1 + vy / 20, within(1e-9));
    }

    @Test
    void isCarriedUntilItIsThrown() {
        BallState ball =
                Scene.of("P..").weapon(Scene.BALL).play().move(RIGHT, 7).ball();
        assertThat(ball.phase()).isEqualTo(BallPhase.HELD);
        assertThat(List.of(ball.previousX(), ball.x())).containsExactly(0.6, 0.7);
    }

    @ParameterizedTest
    @CsvSource({"3, 8.5", "8, 8.5", "8, 30", "16, 30"})
    void neverLeavesItsTunnelEvenThroughAThinWall(int subdivisions, double speed) {
        Play play = Scene.of("#####", "P...#", "#####")
                .tunnel(0, 0, 4, 0)
                .tunnel(0, 2, 4, 2)
                .tunnel(4, 0, 4, 2)
                .field(field -> field.withSubdivisions(subdivisions))
                .weapon(Scene.BALL.withSpeed(speed))
                .play();
        play.always(now -> assertThat(now.ball()).matches(ball -> Math.abs(ball.y() - 1) < 0.45 && ball.x() < 3.45));
        assertThat(play.until(THROW_IT, CATCH_BALL).ball().phase()).isEqualTo(BallPhase.HELD);
        play.fire(10).assertSteps(THROW, 1);
    }

    @Test
    void bouncesOffAnObject() {
        // 14 steps out to 1.4, one against the rock, and 10 back to within half a cell.
        Scene.of("P.o.s")
                .weapon(Scene.BALL.withCatchRadius(0.55))
                .play()
                .always(play -> assertThat(play.ball().x()).isLessThan(1.5))
                .until(THROW_IT, CATCH_BALL)
                .assertNo(BALL_KILL);
    }

    @Test
    void isLetOutFromUnderAnObjectThatLandsOnIt() {
        Play play = Scene.of("###O##", "P.....")
                .objects(kind -> kind.withWobbleSeconds(0.4))
                .weapon(Scene.BALL)
                .play();
        assertThat(play.fire(1).until(LAND).ball().x()).isEqualTo(3);
        assertThat(play.idle(10).ball().y())
                .as("up the shaft that the rock has left")
                .isLessThan(0.5);
    }

    @Test
    void cannotBeCaughtUntilItHasBeenOutOfReach() {
        Play play = Scene.of("P##")
                .weapon(Scene.BALL.withCatchRadius(0.9))
                .play()
                .fire(1)
                .idle(60)
                .assertNo(CATCH_BALL);
        assertThat(play.ball().phase()).isEqualTo(BallPhase.FLYING);
        play.move(RIGHT, 20).until(CATCH_BALL);
    }

    @Test
    void killsOneEnemyAThrowAndTakesLongerToComeBackEachTime() {
        Play play = Scene.of("P.ssss").weapon(Scene.BALL).play();
        for (int recharge : new int[] {60, 120, 120}) {
            play.idle(1).until(THROW_IT, BALL_KILL);
            assertThat(play.idle(recharge - 2).fire(1).ball().phase()).isEqualTo(BallPhase.RECHARGING);
            assertThat(play.idle(1).ball().phase()).isEqualTo(BallPhase.HELD);
        }
        assertThat(play.game.remaining()).isEqualTo(1);
        assertThat(play.ball().uses()).isEqualTo(3);
        assertThat(play.game.score()).isEqualTo(300);
        play.idle(1).until(THROW_IT, CLEAR).until(ROUND_START);
        assertThat(play.ball().uses()).isZero();
        assertThat(play.ball().phase()).isEqualTo(BallPhase.HELD);
    }

    @Test
    void itsOwnScoreReplacesTheEnemys() {
        Play play = Scene.of("P.ss")
                .weapon(Scene.BALL.withScore(77).withRecharge(0))
                .play()
                .until(THROW_IT, BALL_KILL);
        assertThat(play.game.score()).isEqualTo(77);
        assertThat(play.ball().phase()).isEqualTo(BallPhase.HELD);
    }

    @Test
    void earthHidesAGhostFromIt() {
        // The ball is at the end of the tunnel in step 103, as the ghost is in the middle of the earth beyond it.
        Scene.of("P..#g")
                .weapon(Scene.BALL.withHitRadius(1))
                .play()
                .idleTo(79)
                .fire(1)
                .idleTo(118)
                .assertNo(BALL_KILL);
    }

    @Test
    void aDeathHandsItBack() {
        Play play = Scene.of("s.P" + ".".repeat(9))
                .weapon(Scene.BALL)
                .play()
                .fire(1)
                .until(DigInput.of(LEFT, false), DEATH);
        assertThat(play.ball().phase()).isEqualTo(BallPhase.FLYING);
        assertThat(play.until(PLAYING).ball().phase()).isEqualTo(BallPhase.HELD);
        assertThat(play.ball().x()).isEqualTo(2);
    }

    @Test
    void theEdgeKeepsItInTheSky() {
        Scene.of("~~~")
                .weapon(Scene.BALL)
                .play()
                .always(play -> assertThat(play.ball()).matches(ball -> Math.abs(ball.y()) <= 0.5 && ball.x() < 2.5))
                .until(THROW_IT, CATCH_BALL);
    }

    @Test
    void aThrowOnTheMoveStartsFromWhereThePlayerNowIs() {
        assertThat(Scene.of("P..")
                        .weapon(Scene.BALL)
                        .play()
                        .input(DigInput.of(RIGHT, true), 1)
                        .ball()
                        .x())
                .isEqualTo(0.2);
    }
}
