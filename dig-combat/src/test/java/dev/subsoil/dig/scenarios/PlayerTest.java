package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.DOWN;
import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.core.Direction.UP;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.DIG;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.event.DigEvent;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class PlayerTest {
    private static final Scene ROOM = Scene.of("P...", "....").player(player -> player.withTurnWindow(0.3));

    @Test
    void movesAtItsSpeedAndReversesAtOnce() {
        Play play =
                ROOM.play().move(RIGHT, 14).assertPlayerAt(1.4, 0).move(LEFT, 1).assertPlayerAt(1.3, 0);
        assertThat(play.player().direction()).isEqualTo(LEFT);
        assertThat(play.player().previousX()).isEqualTo(1.4);
        assertThat(play.player().moving()).isTrue();
        assertThat(play.player().still()).isZero();
        play.idle(30).assertPlayerAt(1.3, 0);
        assertThat(play.player().moving()).isFalse();
        assertThat(play.player().still()).isEqualTo(0.5);
    }

    @Test
    void losesNoDistanceAtACentreOrACorner() {
        ROOM.player(player -> player.withSpeed(18).withTurnWindow(0))
                .play()
                .move(RIGHT, 5)
                .assertPlayerAt(1.5, 0)
                .move(DOWN, 2)
                .assertPlayerAt(2, 0.1);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 9, 10, 11, 13})
    void turnsAtOnceWithinTheWindow(int steps) {
        ROOM.firstEdition().play().move(RIGHT, steps).move(DOWN, 1).assertPlayerAt(1, 0.1);
    }

    @ParameterizedTest
    @ValueSource(ints = {14, 15, 16})
    void outsideTheWindowGoesOnToTheNextCentreAndTurnsThere(int steps) {
        ROOM.play()
                .move(RIGHT, steps)
                .move(DOWN, 20 - steps)
                .assertPlayerAt(2, 0)
                .move(DOWN, 1)
                .assertPlayerAt(2, 0.1);
    }

    @Test
    void aTurnPressedAgainWithinTheWindowIsTakenAtOnce() {
        ROOM.firstEdition()
                .play()
                .move(RIGHT, 14)
                .move(DOWN, 3)
                .idle(1)
                .move(DOWN, 1)
                .assertPlayerAt(2, 0.1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#X##", "#O##"})
    void isNotDrawnBackToATurnThatIsBlocked(String below) {
        Scene.of("P...", below)
                .player(player -> player.withTurnWindow(0.3))
                .play()
                .move(RIGHT, 11)
                .move(DOWN, 10)
                .assertPlayerAt(2, 0.1);
    }

    @ParameterizedTest
    @EnumSource
    void diggingIsSlowedByTheDigFactor(Direction way) {
        Play play = Scene.heading(way, "P.###")
                .player(player -> player.withDigFactor(0.5))
                .play();
        double start = play.game.playerX() + play.game.playerY();
        int sign = way.dx() + way.dy();
        assertThat(play.move(way, 10).player().digging()).isFalse();
        assertThat(play.move(way, 40).player().digging()).isTrue();
        assertThat(play.game.playerX() + play.game.playerY()).isEqualTo(start + 3 * sign);
        assertThat(play.move(way.opposite(), 30).player().digging()).isFalse();
        assertThat(play.game.playerX() + play.game.playerY()).isEqualTo(start);
    }

    @ParameterizedTest
    @EnumSource
    void theEdgeBedrockAndARockAllBlock(Direction way) {
        for (String row : List.of("P#", "P#X#", "P#O#")) {
            Play play = Scene.heading(way, row).play();
            Cell stop = play.game.roundDef().player().orElseThrow().neighbor(way);
            play.move(way, 25).assertPlayerAt(stop.x(), stop.y());
            assertThat(play.player().moving()).isFalse();
            assertThat(play.player().digging()).isFalse();
        }
    }

    @Test
    void leavesSidewaysAtOnceAfterDiggingUpAgainstAnApple() {
        Scene.of("#A#", "###", "#P#")
                .play()
                .always(play -> assertThat(play.game.playerY()).isGreaterThanOrEqualTo(1))
                .move(UP, 15)
                .move(LEFT, 1)
                .assertPlayerAt(0.9, 1);
    }

    @Test
    void onlyFreshEarthPays() {
        Play play = Scene.of("P..####")
                .with(config -> config.withDigScore(DigScoreDef.of(10, 2)))
                .play();
        play.move(RIGHT, 20).assertNo(DIG).move(RIGHT, 30);
        assertThat(play.one(DigEvent.Dig.class).score()).isEqualTo(10);
        assertThat(play.state().digCredit()).isEqualTo(1);
        assertThat(play.move(LEFT, 50).move(RIGHT, 50).game.score()).isEqualTo(10);
        assertThat(play.move(RIGHT, 10).game.score()).isEqualTo(20);
    }

    @Test
    void aGameWithNoWeaponAndNoEnemiesIsWonByDigging() {
        Play play = Scene.of("P#*", "##*")
                .with(config -> config.withWeapon(Optional.empty())
                        .withEnemies(Map.of())
                        .withNest(Optional.empty())
                        .withDigScore(DigScoreDef.of(5, 1)))
                .play();
        play.input(DigInput.of(RIGHT, true), 20)
                .assertPlayerAt(2, 0)
                .move(DOWN, 5)
                .assertSteps(CLEAR, 25);
        assertThat(play.state().harpoon()).isEmpty();
        assertThat(play.state().ball()).isEmpty();
        assertThat(play.game.score()).isEqualTo(2 * 5 + 2 * 10);
    }

    @Test
    void doesNotCutACornerIntoWhatItIsPushing() {
        Scene.of("PA##", "####")
                .player(player -> player.withTurnWindow(0.3))
                .play()
                .move(RIGHT, 9)
                .move(DOWN, 1)
                .assertPlayerAt(0.9, 0);
    }

    @Test
    void theEarthOfACutCornerPaysToo() {
        Play play = Scene.of("P#", "##")
                .player(player -> player.withTurnWindow(0.4))
                .with(config -> config.withDigScore(DigScoreDef.of(10, 1)))
                .firstEdition()
                .play();
        assertThat(play.move(RIGHT, 6).move(DOWN, 10).assertPlayerAt(1, 1).game.score())
                .isEqualTo(20);
    }
}
