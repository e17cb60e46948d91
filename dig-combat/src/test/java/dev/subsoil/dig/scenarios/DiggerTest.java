package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.DIG;
import static dev.subsoil.dig.event.DigEventKind.EAT;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static dev.subsoil.dig.event.DigEventKind.TRANSFORM;
import static dev.subsoil.dig.event.DigEventKind.WINDUP;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.config.TransformDef;
import dev.subsoil.dig.event.DigEvent;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiggerTest {
    private static final TransformDef MOULT = TransformDef.builder()
            .into("digger")
            .every(Range.of(1, 1))
            .seconds(0.5)
            .build();

    @Test
    void cutsATunnelToThePlayerForNoPoints() {
        Play play = Scene.of("d.###P")
                .with(config -> config.withDigScore(DigScoreDef.of(10, 1)))
                .play();
        play.idle(20).assertEnemyAt(0, 1, 0).idle(80).assertEnemyAt(0, 3, 0).assertNo(DIG);
        assertThat(play.field().isJoined(Cell.of(2, 0), RIGHT)).isTrue();
    }

    @Test
    void digsAtSevenTenthsOfItsSpeedUnlessToldOtherwise() {
        Scene.of("d###P")
                .enemy("digger", kind -> kind.withDigSpeed(Optional.empty()))
                .play()
                .idle(20)
                .assertEnemyAt(0, 0.7, 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"dX#P", "dO#P"})
    void goesRoundBedrockAndObjects(String row) {
        Scene.of("####", row).play().idle(80).assertEnemyAt(0, 1, 0).until(DEATH);
    }

    @Test
    void patrolsWhenBedrockKeepsItFromThePlayer() {
        Scene.of("d.#XP").play().idle(30).assertEnemyAt(0, 0.5, 0);
    }

    @Test
    void eatsOrPushesWhatIsInItsWayIfItCan() {
        Scene.of("#####", "dA##P")
                .enemy("digger", kind -> kind.withEatsObjects(true))
                .play()
                .idle(40)
                .assertSteps(EAT, 1)
                .assertEnemyAt(0, 1, 1);
        Scene.of("#####", "dA##P")
                .enemy("digger", kind -> kind.withPushes(true))
                .play()
                .idle(21)
                .assertObjectAt(0, 2, 1);
    }

    @Test
    void eatingTheLastCherryStillClearsTheRound() {
        Play play = Scene.of("d*##P")
                .enemy("digger", kind -> kind.withEatsItems(true))
                .play();
        String cherry = play.field().items().get(0).id();
        assertThat(play.until(CLEAR).one(DigEvent.Eat.class))
                .isEqualTo(new DigEvent.Eat(20, play.enemy(0).id(), cherry, 1, 0));
        assertThat(play.one(DigEvent.Clear.class)).isEqualTo(new DigEvent.Clear(20, ClearCondition.CHERRIES));
        assertThat(play.game.score()).isZero();
        Scene.of("d*##P").play().idle(60).assertNo(EAT);
    }

    @Test
    void aWalkerChangesFormAndBackAtCentres() {
        Play play = Scene.of("w#####P")
                .enemy("walker", kind -> kind.withTransform(MOULT))
                .play()
                .idleTo(70);
        assertThat(List.of(play.enemy(0).kind(), play.enemy(0).baseKind())).containsExactly("digger", "walker");
        // Its half second is over in step 90, but a cell of earth takes it 40 steps.
        play.idleTo(110).assertSteps(TRANSFORM, 60, 100);
        assertThat(play.all(DigEvent.Transform.class))
                .extracting(DigEvent.Transform::into)
                .containsExactly("digger", "walker");
    }

    @Test
    void theTransformRateDividesTheWait() {
        Scene scene = Scene.of("w#####P").enemy("walker", kind -> kind.withTransform(MOULT));
        scene.scale(scale -> scale.withTransformRate(2)).play().idle(40).assertSteps(TRANSFORM, 30);
        scene.scale(scale -> scale.withTransformRate(0)).play().idle(300).assertNo(TRANSFORM);
    }

    @Test
    void aNewFormWaitsItsOwnIntervalBeforeItAttacks() {
        Scene.of("w#####P")
                .enemy(
                        "walker",
                        kind -> kind.withTransform(MOULT.withInto("flamer").withSeconds(5)))
                .play()
                .until(WINDUP)
                .assertSteps(WINDUP, 120);
    }

    @Test
    void aDeathTurnsItBack() {
        Play play = Scene.of("w#P")
                .enemy("walker", kind -> kind.withTransform(MOULT.withSeconds(9)))
                .play()
                .until(PLAYING);
        assertThat(play.enemy(0).kind()).isEqualTo("walker");
        assertThat(play.enemy(0).transformIn()).isEqualTo(1);
    }

    @Test
    void aPusherGoesRoundWhatItCannotPush() {
        Scene.of("####", "dO#P")
                .enemy("digger", kind -> kind.withPushes(true))
                .play()
                .idle(40)
                .assertEnemyAt(0, 0, 0);
    }
}
