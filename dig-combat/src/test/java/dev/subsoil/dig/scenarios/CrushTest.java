package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.core.Direction.UP;
import static dev.subsoil.dig.event.DigEventKind.CHERRY;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.CRUSH;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.HARPOON;
import static dev.subsoil.dig.event.DigEventKind.HIT;
import static dev.subsoil.dig.event.DigEventKind.LAND;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.HarpoonPhase;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CrushTest {
    @ParameterizedTest
    @CsvSource({"..s, 1, 1000", "s.s, 2, 2500", "sss, 3, 2500"})
    void oneEventAtTheLandingNamesAllAndPaysByTheirNumber(String shaft, int count, long points) {
        Play play = Scene.of("P#O", "##" + shaft.charAt(0), "##" + shaft.charAt(1), "##" + shaft.charAt(2))
                .play();
        List<String> ids = play.state().enemies().stream().map(EnemyState::id).toList();
        assertThat(play.idleTo(45).assertNo(CLEAR).game.score()).isZero();
        assertThat(play.idle(1).assertSteps(CLEAR, 46).one(DigEvent.Crush.class))
                .isEqualTo(new DigEvent.Crush(46, play.object(0).id(), ids, false, points, 2, 3, null));
        assertThat(play.state().enemies()).hasSize(count).allMatch(enemy -> enemy.y() == 3);
    }

    @Test
    void aSaveWhoseCarriedEnemyIsNotUnderItsObjectIsRefused() throws Exception {
        Play play = Scene.of("P#O", "##s", "##.", "##.").play().idleTo(40);
        JsonNode save = new ObjectMapper().readTree(DigJson.write(play.game.snapshot()));
        ((ObjectNode) save.findValue("state").get("enemies").get(0)).put("x", 0);

        assertThatThrownBy(() -> DigJson.readSnapshot(save.toString()))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining("enemies[0].x: is not that of the object that carries it");
    }

    @Test
    void aCarriedPlayerDiesAtTheLandingAndPicksNothingUp() {
        Play play = Scene.of("O", ".", "P", "+", "+")
                .play()
                .idleTo(44)
                .assertNo(DEATH)
                .assertPlayerAt(0, 2.6);
        assertThat(play.player().alive()).isFalse();
        play.fire(1)
                .move(UP, 6)
                .assertSteps(DEATH, 51)
                .assertPlayerAt(0, 4)
                .assertNo(CHERRY)
                .assertNo(HARPOON);
        assertThat(play.one(DigEvent.Death.class).cause()).isEqualTo(DeathCause.CRUSH);
        assertThat(play.one(DigEvent.Crush.class))
                .isEqualTo(new DigEvent.Crush(51, play.object(0).id(), List.of(), true, 0, 0, 4, null));
    }

    @Test
    void anInflatedEnemyIsCrushedOffTheHarpoon() {
        Play play = Scene.of("##O##", "P.s#s")
                .weapon(Scene.HARPOON.withReleaseSeconds(1))
                .play()
                .fire(1)
                .until(CRUSH);
        assertThat(play.phases).containsExactly(EnemyPhase.WALK, EnemyPhase.INFLATED, EnemyPhase.CRUSHED);
        assertThat(play.harpoon().phase()).isEqualTo(HarpoonPhase.IDLE);
    }

    @Test
    void aGhostIsNotCrushed() {
        Scene.of("#####O#", "P####.g")
                .objects(kind -> kind.withWobbleSeconds(1.6))
                .play()
                .until(LAND)
                .assertNo(CRUSH);
    }

    @ParameterizedTest
    @CsvSource({"0.36, false", "0.48, true"})
    void anEnemyIsCaughtWithinThreeQuartersOfACellAndOtherwiseTurnsBack(double speed, boolean crushed) {
        // When the rock lands the walker has come 0.21 or 0.28 of the cell that lay between them.
        Play play = Scene.of("##O#", "P..w")
                .enemy("walker", kind -> kind.withSpeed(speed))
                .play()
                .idleTo(38);
        assertThat(play.steps(CRUSH)).hasSize(crushed ? 1 : 0);
        assertThat(play.enemy(0).direction()).isEqualTo(crushed ? LEFT : RIGHT);
    }

    @Test
    void anAppleAtRestHarmsNobodyAtItsSide() {
        Play play = Scene.of("##A####", "P#....w")
                .ai(ai -> ai.withChase(0))
                .play()
                .until(LAND)
                .move(RIGHT, 10)
                .idle(300);
        assertThat(play.assertNo(CRUSH)
                        .assertNo(DEATH)
                        .assertObjectAt(0, 2, 1)
                        .game
                        .score())
                .isZero();
    }

    @Test
    void steppingIntoAFallEndsAlikeFromEitherSideAndNeverInsideTheRock() {
        Set<String> endings = new TreeSet<>();
        for (int wait = 0; wait < 60; wait++) {
            String ending = crossShaft(RIGHT, wait);
            assertThat(crossShaft(LEFT, wait)).as("after %d steps", wait).isEqualTo(ending);
            endings.add(ending);
        }
        assertThat(endings).containsExactly("blocked", "clear", "crushed");
    }

    @ParameterizedTest
    @EnumSource(names = {"LEFT", "RIGHT"})
    void wrigglingBeneathAFallDoesNotHoldItUp(Direction first) {
        Play play = Scene.of("#O#", "#.#", ".P.", "#.#").play().idleTo(31);
        for (int i = 0; i < 10; i++) {
            play.move(first, 1).move(first.opposite(), 1);
        }
        play.assertSteps(CRUSH, 46).assertSteps(DEATH, 46).assertPlayerAt(1, 3);
    }

    @Test
    void aPlayerMostlyInTheNextCellIsShoulderedIntoIt() {
        Scene.of("#O", "#.", "P.")
                .play()
                .move(RIGHT, 4)
                .until(LAND)
                .assertPlayerAt(0, 2)
                .assertNo(DEATH);
        Scene.of("O#", ".#", "P#")
                .play()
                .move(RIGHT, 6)
                .until(LAND)
                .assertPlayerAt(1, 2)
                .assertNo(DEATH);
    }

    @Test
    void aFallGoesOnAfterADeathAndStillPays() {
        Play play = Scene.of("P.w#O", "####.", "####.", "####s")
                .objects(kind -> kind.withWobbleSeconds(0.4).withFallSpeed(3))
                .play();
        play.until(PLAYING).assertSteps(DEATH, 29).assertSteps(CRUSH, 85).assertSteps(PLAYING, 0, 85);
        assertThat(play.game.score()).isEqualTo(1000);
        assertThat(play.state().enemies()).hasSize(1);
    }

    @ParameterizedTest
    @EnumSource(names = {"LEFT", "RIGHT"})
    void whatAShoulderedPlayerIsPushingGoesOnAhead(Direction way) {
        Scene.heading(way, "###O###", "###PA##")
                .objects(kind -> kind.withWobbleSeconds(0))
                .play()
                .move(way, 7)
                .assertPlayerAt(3 + way.dx(), 1)
                .assertObjectAt(1, 3 + 2 * way.dx(), 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"#w", "#d"})
    void anEnemyThatFollowsASlowFallStaysBehindIt(String top) {
        Scene.of(top, "Xo", "X.", "X.", "P.")
                .objects(kind -> kind.withFallSpeed(1).withWobbleSeconds(0))
                .play()
                .always(play ->
                        assertThat(play.object(0).y() - play.game.enemyY(0)).isGreaterThan(0.999))
                .idleTo(151)
                .assertEnemyAt(0, 1, 2.5);
    }

    @Test
    void aCarriedPlayerDropsTheHarpoon() {
        Play play = Scene.of("O##", ".##", "P.s", ".##")
                .weapon(Scene.HARPOON.withReleaseSeconds(1))
                .play()
                .fire(6)
                .idleTo(40);
        assertThat(play.assertSteps(HIT, 6).harpoon().phase()).isEqualTo(HarpoonPhase.IDLE);
    }

    private static String crossShaft(Direction way, int wait) {
        Play play = Scene.heading(way, "#O#", "#.#", "P..", "#.#")
                .play()
                .idle(wait)
                .always(now -> {
                    for (LooseObject rock : now.field().objects()) {
                        double gap = Math.max(
                                Math.abs(rock.x() - now.game.playerX()), Math.abs(rock.y() - now.game.playerY()));
                        assertThat(gap > 0.999 || !now.player().alive()).isTrue();
                    }
                });
        boolean across = play.move(way, 20).game.playerX() == 1 + way.dx();
        return !play.idle(30).steps(DEATH).isEmpty() ? "crushed" : across ? "clear" : "blocked";
    }
}
