package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.DEFLATE;
import static dev.subsoil.dig.event.DigEventKind.HARPOON;
import static dev.subsoil.dig.event.DigEventKind.HIT;
import static dev.subsoil.dig.event.DigEventKind.POP;
import static dev.subsoil.dig.event.DigEventKind.PUMP;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.HarpoonPhase;
import dev.subsoil.dig.state.Popup;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class HarpoonTest {
    private static final Scene DUEL = Scene.of("P.s.#s");

    @Test
    void fliesToItsRangeOnceForOnePress() {
        Play play = Scene.of("P.....").play();
        assertThat(play.fire(4).harpoon().length()).isEqualTo(1);
        assertThat(play.fire(8).harpoon().length()).isEqualTo(3);
        assertThat(play.fire(1).harpoon().phase()).isEqualTo(HarpoonPhase.IDLE);
        play.fire(26).idle(1).fire(1).assertSteps(HARPOON, 1, 41);
    }

    @Test
    void thePlayerStandsWhileItFliesAndWhileFireIsHeld() {
        Scene.of("P.....")
                .firstEdition()
                .play()
                .fire(1)
                .move(RIGHT, 12)
                .assertPlayerAt(0, 0)
                .move(RIGHT, 1)
                .assertPlayerAt(0.1, 0);
        Scene.of("P.....")
                .firstEdition()
                .play()
                .input(DigInput.of(RIGHT, true), 40)
                .assertPlayerAt(0, 0);
    }

    @Test
    void turningRoundAndThrowingIsOneGestureButItCannotBeSteered() {
        Play play = Scene.of("s.P..").play().input(DigInput.of(LEFT, true), 1).input(DigInput.of(RIGHT, true), 5);
        assertThat(play.assertSteps(HIT, 6).one(DigEvent.Harpoon.class).direction())
                .isEqualTo(LEFT);
        assertThat(play.player().direction()).isEqualTo(LEFT);
    }

    @ParameterizedTest
    @EnumSource
    void earthBedrockAndObjectsStopIt(Direction way) {
        Scene.heading(way, "P..s").play().fire(20).assertSteps(HIT, 10);
        for (String row : List.of("P.#s", "P.Xs", "P.os")) {
            Play play = Scene.heading(way, row)
                    .play()
                    .always(now -> assertThat(now.harpoon().length()).isLessThanOrEqualTo(1.5));
            assertThat(play.fire(6).harpoon().length()).isEqualTo(row.contains("o") ? 1.5 : 1.375);
            assertThat(play.fire(1).harpoon().phase()).isEqualTo(HarpoonPhase.IDLE);
            play.fire(13).assertNo(HIT);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4, 7, 8, 16})
    void aThinWallDoesNot(int subdivisions) {
        Play play = Scene.of("P#s")
                .tunnel(1, 0, 1, 0)
                .field(field -> field.withSubdivisions(subdivisions))
                .play();
        assertThat(play.field().isJoined(Cell.of(0, 0), RIGHT)).isFalse();
        play.fire(10).assertSteps(HIT, 6);
    }

    @Test
    void missesWhatIsOutOfRangeBehindOrAside() {
        Scene.of("s.P...s", "###s###").play().fire(20).assertNo(HIT);
    }

    @Test
    void takesOnlyTheNearestEnemy() {
        Play play = Scene.of("ss..P")
                .player(player -> player.withDirection(LEFT))
                .weapon(Scene.HARPOON.withRange(8))
                .play()
                .fire(20);
        assertThat(play.one(DigEvent.Hit.class).enemy()).isEqualTo(play.enemy(1).id());
        assertThat(play.harpoon().target()).contains(play.enemy(1).id());
        assertThat(play.harpoon().length()).isEqualTo(3);
        assertThat(play.player().pumping()).isTrue();
    }

    @Test
    void ofTwoThatItReachesInOneStepItTakesTheNearer() {
        // By step 30 the walker is at 1.5 and the slow one, which is older, at 1.45 from the player.
        Play play = Scene.of("P.gw")
                .enemy("ghost", kind -> kind.withSpeed(1.1))
                .firstEdition()
                .play()
                .idleTo(27)
                .fire(4);
        assertThat(play.one(DigEvent.Hit.class).enemy()).isEqualTo(play.enemy(0).id());
        play = Scene.of("P.gw")
                .enemy("ghost", kind -> kind.withSpeed(0.9))
                .firstEdition()
                .play()
                .idleTo(27)
                .fire(4);
        assertThat(play.one(DigEvent.Hit.class).enemy()).isEqualTo(play.enemy(1).id());
    }

    @Test
    void takesAGhostOnlyOverAnOpenCell() {
        // The ghost sets out in step 62, and is over the end of the tunnel from step 121.
        Scene scene = Scene.of("P..#g").ai(ai -> ai.withGhostKeepAway(5));
        scene.play().idleTo(95).fire(20).assertNo(HIT);
        Play play = scene.play().idleTo(120).until(DigInput.of(null, true), HIT).assertEnemyAt(0, 2, 0);
        assertThat(play.phases).containsExactly(EnemyPhase.WALK, EnemyPhase.GHOST, EnemyPhase.INFLATED);
    }

    @Test
    void aPressPumpsUnlessItComesTooSoon() {
        Play play =
                DUEL.firstEdition().play().fire(1).idleTo(10).fire(1).idleTo(12).assertNo(PUMP);
        play.fire(1).idleTo(18).fire(1).assertSteps(PUMP, 13, 19).assertSteps(POP, 19);
    }

    @Test
    void aHoldIsTimedFromItsPress() {
        Play play = DUEL.firstEdition().play().fire(1).idleTo(8).fire(6);
        assertThat(play.harpoon().held()).isEqualTo(0.1);
        play.fire(10).assertSteps(PUMP, 23);
    }

    @Test
    void oneLongTickPumpsAsOftenAsManyShortOnes() {
        Play ticked = DUEL.play().fire(1).idleTo(15);
        ticked.game.tick(0.25, DigInput.of(null, true));
        Play stepped = DUEL.play().fire(1).idleTo(15).fire(15).assertSteps(PUMP, 16);
        assertThat(ticked.game.drain()).isEqualTo(stepped.all(DigEvent.Pump.class));
    }

    @ParameterizedTest
    @EnumSource
    void anyDirectionLetsGoOnceFireIsReleased(Direction way) {
        Play play = Scene.of("#####", "#P.s#", "#####").play().fire(6).input(DigInput.of(way, true), 3);
        assertThat(play.harpoon().phase()).isEqualTo(HarpoonPhase.ATTACHED);
        play.move(way, 1).assertPlayerAt((10 + way.dx()) / 10.0, (10 + way.dy()) / 10.0);
        assertThat(play.harpoon().phase()).isEqualTo(HarpoonPhase.IDLE);
        assertThat(play.enemy(0).inflate()).isEqualTo(1);
    }

    @Test
    void comesLooseWhenNeglected() {
        Play play = DUEL.play().fire(1).idleTo(35);
        assertThat(play.harpoon().phase()).isEqualTo(HarpoonPhase.ATTACHED);
        assertThat(play.idle(1).harpoon().phase()).isEqualTo(HarpoonPhase.IDLE);
    }

    @Test
    void comesLooseFromAnEnemyThatHasDeflated() {
        Play play = DUEL.weapon(Scene.HARPOON.withReleaseSeconds(5).withRecoverSeconds(0))
                .play()
                .fire(1)
                .until(DEFLATE);
        assertThat(play.harpoon().phase()).isEqualTo(HarpoonPhase.IDLE);
        assertThat(play.enemy(0).phase()).isEqualTo(EnemyPhase.WALK);
    }

    @ParameterizedTest
    @CsvSource({"10, INFLATED, 2", "66, STUNNED, 1"})
    void aHelplessEnemyCanBeWalkedThroughAndHitAgain(int step, EnemyPhase phase, int stage) {
        Play play =
                DUEL.weapon(Scene.HARPOON.withRecoverSeconds(2)).play().fire(1).idleTo(step);
        assertThat(play.move(RIGHT, 30).assertPlayerAt(3, 0).enemy(0).phase()).isEqualTo(phase);
        play.input(DigInput.of(LEFT, true), 2).assertSteps(HIT, 6, step + 32).assertNo(DEATH);
        assertThat(play.enemy(0).inflate()).isEqualTo(stage);
    }

    @Test
    void aStunLastsItsTime() {
        Play play = DUEL.play().fire(1).idleTo(95);
        assertThat(play.enemy(0).phase()).isEqualTo(EnemyPhase.STUNNED);
        assertThat(play.idle(1).enemy(0).phase()).isEqualTo(EnemyPhase.WALK);
    }

    @Test
    void aPoppedEnemyAndItsPointsStayOnShowForAWhile() {
        Play play = DUEL.play().fire(36).assertSteps(POP, 36);
        assertThat(play.harpoon().phase()).isEqualTo(HarpoonPhase.IDLE);
        assertThat(play.game.remaining()).isEqualTo(1);
        assertThat(play.idle(14).state().enemies()).hasSize(2);
        assertThat(play.idle(1).state().enemies()).hasSize(1);
        assertThat(play.idleTo(95).state().popups())
                .extracting(Popup::score, Popup::x, Popup::y)
                .containsExactly(tuple(100L, 2.0, 0.0));
        assertThat(play.idle(1).state().popups()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"RIGHT, 250", "LEFT, 250", "UP, 100", "DOWN, 300"})
    void aKillPaysByTheEnemysStratumAndMoreFromTheSide(Direction way, long points) {
        Play play = Scene.heading(way, "P..s")
                .oneShot()
                .field(field -> field.withStrata(0, 1, 2, 3))
                .enemy("statue", kind -> kind.withHorizontalMultiplier(2.5))
                .play();
        assertThat(play.fire(10).one(DigEvent.Pop.class).score()).isEqualTo(points);
    }

    @Test
    void aHitOnTheLastPossibleStepSavesThePlayer() {
        Scene scene = Scene.of("P.w");
        scene.play().idleTo(29).assertSteps(DEATH, 29);
        scene.play().idleTo(28).fire(5).assertSteps(HIT, 29).assertNo(DEATH);
    }

    @ParameterizedTest
    @EnumSource
    void fliesAlongThePlayersOwnLine(Direction way) {
        Play play = Scene.heading(way, "#s#", "P.s", "#s#").play().fire(6).assertSteps(HIT, 6);
        assertThat(play.harpoon().length()).isEqualTo(2);
    }

    @Test
    void takesTheOlderOfTwoInOnePlaceAndOneThatThePlayerStandsOn() {
        Play play = Scene.of("P.s")
                .round(round -> round.withEnemies(
                        round.enemies().get(0), round.enemies().get(0)))
                .play()
                .fire(6);
        assertThat(play.harpoon().target()).contains(play.enemy(0).id());
        DUEL.play().fire(6).move(RIGHT, 20).fire(1).assertSteps(HIT, 6, 27);
    }

    @Test
    void missesAnEnemyHalfACellAside() {
        // The walker goes up the shaft to its dead end, and is half a cell off the line after 10 steps.
        Scene scene = Scene.of("##.", "P#w").tunnel(1, 1, 1, 1);
        scene.play().idle(4).fire(6).assertSteps(HIT, 10);
        scene.play().idle(5).fire(6).assertNo(HIT);
    }
}
