package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.EAT;
import static dev.subsoil.dig.event.DigEventKind.GHOST;
import static dev.subsoil.dig.event.DigEventKind.MATERIALISE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.field.Terrain;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The meter is full after 60 steps, an enemy claims it in the next, and sets out in the one after. */
class GhostTest {
    private static final Scene WALLED_IN = Scene.of("g#....P");

    @Test
    void anEnemyThatIsCutOffSpendsTheFullMeter() {
        Play play = WALLED_IN.play();
        assertThat(play.idle(30).state().ghostMeter()).isEqualTo(5);
        assertThat(play.idleTo(61).enemy(0).pendingGhost()).isTrue();
        assertThat(play.state().ghostMeter()).isCloseTo(10 / 60.0, within(1e-9));
        play.idleTo(101).assertSteps(GHOST, 62).assertEnemyAt(0, 1, 0);
        assertThat(play.field().terrain(Cell.of(1, 0))).isEqualTo(Terrain.EARTH);
    }

    @Test
    void theMeterFillsFasterByRoundAtRestAndByDifficulty() {
        Scene scene = Scene.of("P......")
                .ai(ai -> ai.withGhostBase(1).withGhostPerRound(0.5).withRestBonus(4))
                .with(config -> config.withStartRound(3))
                .scale(scale -> scale.withGhostRate(0.5));
        assertThat(scene.play().move(RIGHT, 60).state().ghostMeter()).isEqualTo(1);
        assertThat(scene.play().idle(60).state().ghostMeter()).isEqualTo(3);
        assertThat(scene.play().idle(300).state().ghostMeter()).isEqualTo(10);
    }

    @Test
    void noneGhostsBeforeTheDelay() {
        WALLED_IN.ai(ai -> ai.withGhostDelay(2)).play().until(GHOST).assertSteps(GHOST, 122);
    }

    @ParameterizedTest
    @ValueSource(strings = {"g..........P", "w#P", "g#X#P"})
    void noneGhostsThatHasATunnelOrCannotGhostOrIsBehindBedrock(String row) {
        Scene.of(row).play().idle(150).assertNo(GHOST);
    }

    @Test
    void anObjectInTheTunnelCutsItOffAndIsNoPlaceToLand() {
        Scene.of("go....P").play().until(MATERIALISE).assertSteps(GHOST, 62).assertSteps(MATERIALISE, 142);
    }

    @Test
    void aGhostGoesRoundBedrockAtFourTenthsOfItsSpeedUnlessToldOtherwise() {
        Scene.of("gX#P", "####")
                .enemy("ghost", kind -> kind.withGhostSpeed(Optional.empty()))
                .play()
                .idleTo(161)
                .assertEnemyAt(0, 1, 1);
    }

    @ParameterizedTest
    @CsvSource({"0, 3", "1, 1", "2, 2"})
    void theyTakeTurnsUpToMaxGhosts(int cap, int ghosts) {
        Play play = Scene.of("g#g#g#########P")
                .scale(scale -> scale.withMaxGhosts(cap))
                .play()
                .idle(200);
        assertThat(play.steps(GHOST)).isEqualTo(List.of(62, 122, 182).subList(0, ghosts));
    }

    @Test
    void itLandsInThePlayersTunnelOnceItsLeastTimeIsUp() {
        WALLED_IN.play().until(MATERIALISE).assertSteps(MATERIALISE, 142).assertEnemyAt(0, 2.05, 0);
        WALLED_IN.ai(ai -> ai.withGhostMinSeconds(2)).play().until(MATERIALISE).assertSteps(MATERIALISE, 182);
    }

    @Test
    void itLandsInAnotherTunnelOnlyAfterItsLongestTime() {
        Scene.of("g#...#P")
                .ai(ai -> ai.withGhostMaxSeconds(2))
                .play()
                .until(MATERIALISE)
                .assertSteps(MATERIALISE, 182);
    }

    @Test
    void itNeverLandsNearThePlayerAndKillsAsAGhost() {
        Scene.of("g#.P")
                .ai(ai -> ai.withGhostMaxSeconds(0.5))
                .play()
                .until(DEATH)
                .assertNo(MATERIALISE)
                .assertSteps(DEATH, 158);
        Scene.of("g#.P").ai(ai -> ai.withGhostKeepAway(1)).play().until(DEATH).assertSteps(MATERIALISE, 142);
    }

    @Test
    void aGhostLeavesItemsAlone() {
        Scene.of("g*##P")
                .enemy("ghost", kind -> kind.withEatsItems(true))
                .play()
                .until(DEATH)
                .assertNo(EAT);
    }

    @Test
    void aTunnelThatAnotherEnemyHasDugWillDo() {
        Scene.of("gd#...P").play().idle(90).assertNo(GHOST);
    }

    @ParameterizedTest
    @ValueSource(strings = {"g####P", "d####P"})
    void neitherAGhostNorADiggerLosesDistanceAtACentre(String row) {
        Scene.of(row)
                .enemy("ghost", kind -> kind.withGhostSpeed(18))
                .enemy("digger", kind -> kind.withSpeed(18).withDigSpeed(18))
                .play()
                .idle(row.startsWith("g") ? 65 : 4)
                .assertEnemyAt(0, 1.2, 0);
    }

    @Test
    void aWalkerHaltsToGhostButWalksOnIfItCannot() {
        Scene.of("g.#..P").play().idle(61).assertEnemyAt(0, 1, 0);
        Scene.of("g.#X#P").play().idle(70).assertEnemyAt(0, 0.5, 0);
    }
}
