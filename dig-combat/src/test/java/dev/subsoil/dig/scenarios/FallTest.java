package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.DOWN;
import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.core.Direction.UP;
import static dev.subsoil.dig.event.DigEventKind.BREAK;
import static dev.subsoil.dig.event.DigEventKind.CRUSH;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.FALL;
import static dev.subsoil.dig.event.DigEventKind.LAND;
import static dev.subsoil.dig.event.DigEventKind.WOBBLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.field.ObjectPhase;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FallTest {
    @Test
    void anObjectWobblesFallsAndRestsAfterAShortDrop() {
        Play play = Scene.of("P#O", "##.", "##.", "###").play();
        assertThat(play.idleTo(30).object(0).phase()).isEqualTo(ObjectPhase.WOBBLING);
        assertThat(play.idleTo(34).assertObjectAt(0, 2, 0.6).object(0).previousY())
                .isEqualTo(0.4);
        play.idleTo(100)
                .assertSteps(FALL, 31)
                .assertSteps(LAND, 41)
                .assertObjectAt(0, 2, 2)
                .assertNo(BREAK)
                .assertNo(CRUSH);
        assertThat(play.object(0).phase()).isEqualTo(ObjectPhase.RESTING);
        assertThat(play.state().dropped()).isEqualTo(1);
    }

    @Test
    void aLongDropBreaksItAndThePiecesBlockForAWhile() {
        Play play = Scene.of("##", "#O", "#.", "#.", "P.").play().idleTo(46).assertSteps(BREAK, 46);
        assertThat(play.move(RIGHT, 14).assertPlayerAt(0, 4).object(0).phase()).isEqualTo(ObjectPhase.BREAKING);
        assertThat(play.idle(1).field().objects()).isEmpty();
        play.move(RIGHT, 10).assertPlayerAt(1, 4);
    }

    @Test
    void withNoWobbleItFallsAtOnceButOnlyWhenPlayBegins() {
        Scene.of("P#O", "##.")
                .objects(kind -> kind.withWobbleSeconds(0))
                .with(config -> config.withTimings(config.timings().withReadySeconds(1)))
                .play()
                .idleTo(70)
                .assertSteps(FALL, 61);
    }

    @Test
    void itWaitsWhileThePlayerIsRightBeneath() {
        Scene.of("#O#", "P##")
                .play()
                .move(RIGHT, 10)
                .idleTo(200)
                .assertNo(WOBBLE)
                .move(RIGHT, 10)
                .assertSteps(WOBBLE, 205)
                .until(LAND)
                .assertObjectAt(0, 1, 1)
                .assertNo(DEATH);
    }

    @Test
    void itDropsThroughAThinFloor() {
        Play play = Scene.of("P#O#", "####", "####", "####")
                .tunnel(1, 1, 3, 1)
                .tunnel(1, 2, 3, 2)
                .play();
        play.until(LAND).assertObjectAt(0, 2, 2);
        assertThat(play.field().isJoined(Cell.of(2, 1), DOWN)).isTrue();
    }

    @Test
    void itReachesTheBottomOfAShaftInEveryColumnAtEveryGrain() {
        for (int grain = 3; grain <= 16; grain++) {
            for (int column = 0; column < 4; column++) {
                int subdivisions = grain;
                Cell top = Cell.of(column, 0);
                Cell bottom = Cell.of(column, 3);
                Play play = Scene.of("####", "####", "####", "####")
                        .round(round -> round.withPlayer(bottom).withObjects(ObjectSpawn.of("rock", top)))
                        .field(field -> field.withSubdivisions(subdivisions))
                        .play();
                play.move(UP, 20)
                        .move(column == 0 ? RIGHT : LEFT, 10)
                        .until(LAND)
                        .assertObjectAt(0, column, 3)
                        .assertNo(DEATH);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStackFallsInOrderHoweverItIsListed(boolean lowerFirst) {
        Scene scene = Scene.of("#A#", "#A#", "P##", "#.#")
                .round(round -> lowerFirst
                        ? round.withObjects(
                                round.objects().get(1), round.objects().get(0))
                        : round);
        Play play = scene.play()
                .always(now -> assertThat(
                                Math.abs(now.object(0).y() - now.object(1).y()))
                        .isGreaterThan(0.999));
        play.move(RIGHT, 20).until(FALL).idle(2);
        Play restored = scene.play();
        restored.game.restore(play.game.snapshot());
        play.idleTo(150).assertObjectAt(lowerFirst ? 0 : 1, 1, 3).assertObjectAt(lowerFirst ? 1 : 0, 1, 2);
        assertThat(play.state().dropped()).isEqualTo(2);
        assertThat(restored.idleTo(150).game.snapshot()).isEqualTo(play.game.snapshot());
    }

    @Test
    void aFastObjectStaysBehindASlowOne() {
        Scene scene = Scene.of("P#O", "##.", "##a", "##.", "##.");
        Map<String, DigObjectKind> kinds = new TreeMap<>(scene.config().objectKinds());
        kinds.put("apple", kinds.get("apple").withFallSpeed(1));
        scene.with(config -> config.withObjectKinds(kinds))
                .objects(kind -> kind.withBreakAfter(9))
                .play()
                .always(play ->
                        assertThat(play.object(1).y() - play.object(0).y()).isGreaterThan(0.999))
                .idleTo(200)
                .assertObjectAt(0, 2, 3)
                .assertObjectAt(1, 2, 4)
                .assertSteps(FALL, 31, 31);
    }

    @Test
    void anObjectFallsAgainWhenTheOneUnderItBreaks() {
        // The apple drops 1 cell and breaks; the rock, which is tougher, lands on the pieces.
        Scene scene = Scene.of("P#O", "##A", "##.");
        Map<String, DigObjectKind> kinds = new TreeMap<>(scene.config().objectKinds());
        kinds.put("apple", kinds.get("apple").withBreakAfter(1).withBreakSeconds(2));
        Play play = scene.with(config -> config.withObjectKinds(kinds))
                .play()
                .idleTo(150)
                .assertObjectAt(0, 2, 1);
        assertThat(play.idleTo(200).assertObjectAt(0, 2, 2).state().dropped()).isEqualTo(3);
    }

    @Test
    void objectsThatBreakTogetherVanishTogether() {
        assertThat(Scene.of("P#O#O", "##.#.")
                        .objects(kind -> kind.withBreakAfter(1))
                        .play()
                        .idleTo(51)
                        .field()
                        .objects())
                .isEmpty();
    }

    @Test
    void anObjectPushedUnderAWobblingOneHoldsItUp() {
        Play play = Scene.of("##O", "Pa.")
                .play()
                .idle(1)
                .move(RIGHT, 1)
                .idle(40)
                .assertSteps(WOBBLE, 1)
                .assertNo(FALL);
        assertThat(play.object(0).phase()).isEqualTo(ObjectPhase.RESTING);
    }
}
