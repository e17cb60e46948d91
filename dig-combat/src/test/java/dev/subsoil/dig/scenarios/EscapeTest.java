package dev.subsoil.dig.scenarios;

import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.ESCAPE;
import static dev.subsoil.dig.event.DigEventKind.ESCAPED;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static dev.subsoil.dig.event.DigEventKind.ROUND_START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.config.EscapeSide;
import dev.subsoil.dig.state.EnemyPhase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The statue dies in step 6. */
class EscapeTest {
    private static Scene scene(EscapeDef escape, String... rows) {
        return Scene.of(rows).oneShot().with(config -> config.withEscape(escape));
    }

    @Test
    void theLastEnemyClimbsToTheRowLeavesAndPaysNothing() {
        Play play = scene(Scene.ESCAPE, "~~~~~", "##.##", "##w##", "#####", "P.s##")
                .play()
                .fire(6)
                .assertSteps(ESCAPE, 6);
        assertThat(play.idleTo(30).assertEnemyAt(0, 2, 0.5).enemy(0).escapeLeg())
                .isZero();
        assertThat(play.idleTo(60).assertEnemyAt(0, 1, 0).enemy(0).escapeLeg()).isEqualTo(1);
        assertThat(play.idleTo(90).assertEnemyAt(0, -0.5, 0).enemy(0).escapeLeg())
                .isEqualTo(2);
        assertThat(play.until(CLEAR)
                        .assertSteps(ESCAPED, 101)
                        .assertSteps(CLEAR, 101)
                        .game
                        .score())
                .isEqualTo(100);
    }

    @Test
    void nobodyFleesAtTheStartOfASmallRoundOrWhileTooManyAreLeft() {
        scene(Scene.ESCAPE, "w.#P").play().idle(100).assertNo(ESCAPE);
        scene(Scene.ESCAPE, "w.w#P.s").play().fire(100).assertNo(ESCAPE);
        scene(Scene.ESCAPE, "w.N#P.s").play().fire(100).assertNo(ESCAPE);
        scene(Scene.ESCAPE.withRemaining(2), "w.w#P.s").play().fire(20).assertSteps(ESCAPE, 6, 6);
    }

    @Test
    void aMonsterStillInTheNestFleesAsItComesOut() {
        scene(Scene.ESCAPE, "..N#P.s")
                .nest(nest -> nest.withKind("walker"))
                .play()
                .fire(6)
                .until(CLEAR)
                .assertSteps(ESCAPE, 60);
    }

    @ParameterizedTest
    @CsvSource({"LEFT, ...w., -1", "RIGHT, .w..., 5", "NEAREST, .w..., -1", "NEAREST, ...w., 5"})
    void itLeavesByItsSide(EscapeSide side, String surface, double x) {
        scene(Scene.ESCAPE.withSide(side), surface, "#####", "P.s##")
                .play()
                .fire(6)
                .until(ESCAPED)
                .assertEnemyAt(0, x, 0);
    }

    @Test
    void oneThatIsWalledInGhostsOutEvenIfItsKindNeverDoes() {
        Play play = scene(Scene.ESCAPE, "~~~", "###", "w##", "###", "P.s")
                .play()
                .fire(6)
                .until(ESCAPED);
        assertThat(play.phases)
                .containsExactly(
                        EnemyPhase.WALK,
                        EnemyPhase.ESCAPING,
                        EnemyPhase.GHOST,
                        EnemyPhase.ESCAPING,
                        EnemyPhase.ESCAPED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"###w", "o..w", ".o.w"})
    void earthOrAnObjectOnTheWayOutDoesNotKeepItIn(String surface) {
        scene(Scene.ESCAPE, surface, "####", "P.s#")
                .play()
                .fire(6)
                .until(ESCAPED)
                .assertSteps(ESCAPE, 6)
                .until(ROUND_START);
    }

    @Test
    void oneThatBedrockKeepsInFightsOn() {
        scene(Scene.ESCAPE, "XwP.s")
                .with(config -> config.withTouchRadius(0.1))
                .play()
                .fire(6)
                .until(DEATH)
                .assertNo(ESCAPE);
    }

    @Test
    void aFleeingEnemyStillKillsAndFleesOnAfterTheDeath() {
        Play play = scene(Scene.ESCAPE, "P.s..w").play().fire(6).until(DEATH).until(PLAYING);
        assertThat(play.assertEnemyAt(0, 5, 0).enemy(0).phase()).isEqualTo(EnemyPhase.ESCAPING);
    }

    @Test
    void aDiggerStopsDiggingToFlee() {
        assertThat(scene(Scene.ESCAPE, "d###P.s").play().fire(6).enemy(0).phase())
                .isEqualTo(EnemyPhase.ESCAPING);
    }

    @Test
    void justPastTheMiddleTheNearestSideIsTheRight() {
        scene(Scene.ESCAPE.withSide(EscapeSide.NEAREST), "..w..", "#####", "P.s##")
                .play()
                .fire(6)
                .until(ESCAPED)
                .assertEnemyAt(0, 5, 0);
    }
}
