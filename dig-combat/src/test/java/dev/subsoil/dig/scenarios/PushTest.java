package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.DOWN;
import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.EAT;
import static dev.subsoil.dig.event.DigEventKind.FALL;
import static dev.subsoil.dig.event.DigEventKind.GHOST;
import static dev.subsoil.dig.event.DigEventKind.WOBBLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.ObjectPhase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PushTest {
    @ParameterizedTest
    @EnumSource(names = {"LEFT", "RIGHT"})
    void aShoveSlidesAnAppleAWholeCellEvenThroughEarth(Direction way) {
        Play play = Scene.heading(way, "##PA#").play().move(way, 1);
        assertThat(play.object(0).phase()).isEqualTo(ObjectPhase.SLIDING);
        play.idle(4).assertObjectAt(0, 2 + 1.5 * way.dx(), 0).idle(20).assertObjectAt(0, 2 + 2 * way.dx(), 0);
        assertThat(play.object(0).phase()).isEqualTo(ObjectPhase.RESTING);
    }

    @ParameterizedTest
    @EnumSource(names = {"LEFT", "RIGHT"})
    void thePlayerFollowsItUpToTheEdge(Direction way) {
        Scene.heading(way, "###PA##")
                .player(player -> player.withDigFactor(0.5))
                .play()
                .always(play -> assertThat(Math.abs(play.object(0).x() - play.game.playerX()))
                        .isBetween(0.999, 1.1))
                .move(way, 60)
                .assertObjectAt(0, 3 + 3 * way.dx(), 0)
                .assertPlayerAt(3 + 2 * way.dx(), 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"PA", "PAX", "PAA#", "PAO#", "PAs.", "PO#"})
    void nothingMovesWithoutRoomOrIfItIsNotPushable(String row) {
        Scene.of(row).play().move(RIGHT, 180).assertObjectAt(0, 1, 0).assertPlayerAt(0, 0);
    }

    @Test
    void nothingIsPushedDownwardsOrByAPlayerWhoCannotPush() {
        Scene.of("P", "A", "#").play().move(DOWN, 30).assertObjectAt(0, 0, 1);
        Scene.of("PA#")
                .player(player -> player.withPushes(false))
                .play()
                .move(RIGHT, 30)
                .assertObjectAt(0, 1, 0);
    }

    @Test
    void overAGapItFallsAtOnceAndGoesNoFurther() {
        Scene.of("PA###", "##.##")
                .play()
                .move(RIGHT, 40)
                .assertSteps(FALL, 10)
                .assertNo(WOBBLE)
                .assertObjectAt(0, 2, 1);
    }

    @Test
    void aWobblingAppleCannotBePushedToSafety() {
        Scene.of("PA#", "#.#").play().move(RIGHT, 60).assertObjectAt(0, 1, 1);
    }

    @Test
    void applesPushedFromBothSidesStayACellApart() {
        Play play = Scene.of("P.a...a.w")
                .enemy("walker", kind -> kind.withPushes(true))
                .play()
                .always(now -> assertThat(now.object(1).x() - now.object(0).x()).isGreaterThan(0.999));
        assertThat(play.move(RIGHT, 180).object(1).x() - play.object(0).x()).isEqualTo(1);
        assertThat(play.object(1).x()).isLessThan(6);
    }

    @Test
    void anEnemyPushesAnAppleUpToThePlayerButNotOntoThem() {
        Play play = Scene.of("P..aw.")
                .enemy("walker", kind -> kind.withPushes(true))
                .play();
        play.idle(11)
                .assertObjectAt(0, 2.5, 0)
                .assertEnemyAt(0, 4, 0)
                .idleTo(300)
                .assertObjectAt(0, 1, 0)
                .assertNo(DEATH);
    }

    @ParameterizedTest
    @EnumSource(names = {"LEFT", "RIGHT"})
    void anAppleKeepsOutAnEnemyThatCannotMoveIt(Direction way) {
        Scene.heading(way, "P..a..w")
                .play()
                .always(play -> assertThat((play.game.enemyX(0) - 3) * way.dx()).isGreaterThanOrEqualTo(1))
                .idle(600)
                .assertObjectAt(0, 3, 0);
    }

    @Test
    void anEnemyThatEatsObjectsEatsItsWayThrough() {
        Play play = Scene.of("P.o.g")
                .enemy("ghost", kind -> kind.withEatsObjects(true))
                .ai(ai -> ai.withGhostMeter(0))
                .play();
        assertThat(play.idleTo(69)
                        .assertSteps(EAT, 21)
                        .assertSteps(DEATH, 69)
                        .assertNo(GHOST)
                        .field()
                        .objects())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"P.ow, .##.", "Paaw, .##.", "P.aw, .#.."})
    void aPusherGoesRoundWhatIsFixedHasNoRoomOrWobbles(String top, String middle) {
        Scene.of(top, middle, "....")
                .enemy("walker", kind -> kind.withPushes(true))
                .play()
                .idle(10)
                .assertEnemyAt(0, 3, 0.5);
    }

    @Test
    void anEnemyThatCannotMoveAnObjectTurnsBackFromIt() {
        Scene.of("P.a.w").play().idle(30).assertEnemyAt(0, 3.5, 0);
    }

    @Test
    void anEaterTakesAWobblingObjectWithoutBreakingStride() {
        Scene.of("P.ow", "##.#")
                .enemy("walker", kind -> kind.withEatsObjects(true))
                .play()
                .idle(10)
                .assertSteps(EAT, 1)
                .assertEnemyAt(0, 2.5, 0);
    }

    @Test
    void anAppleBlocksTheCellThatItIsSlidingInto() {
        Scene.of("w..aP").play().idle(20).move(LEFT, 1).idle(4).assertEnemyAt(0, 0.75, 0);
        Scene.of("Pa..w").play().idle(20).move(RIGHT, 1).idle(4).assertEnemyAt(0, 3.25, 0);
    }
}
