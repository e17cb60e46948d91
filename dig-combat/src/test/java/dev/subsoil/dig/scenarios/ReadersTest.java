package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.subsoil.core.Direction;
import dev.subsoil.core.replay.History;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.state.PlayerState;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What a renderer, a bot or a rollback layer reads. The timings are those that {@link Scene} gives. */
class ReadersTest {
    @Test
    void aMoverLiesBetweenItsLastTwoPlaces() {
        PlayerState player = Scene.of("P.").play().move(RIGHT, 3).player();
        LooseObject rock = Scene.of("PO", "#.", "#.").play().idle(33).object(0);

        assertThat(player.xAt(0.25)).isCloseTo(0.225, within(1e-12));
        assertThat(rock.yAt(0.5)).isCloseTo(0.3, within(1e-12));
    }

    @Test
    void progressFollowsTheHarpoonsVictim() {
        Play spared = Scene.of("P.s").play().fire(21);
        assertThat(spared.enemy(0).progress()).isEqualTo(2 / 3.0);
        assertThat(spared.idleTo(141 + 6).enemy(0).progress()).as("stunned").isEqualTo(0.2);
        assertThat(spared.idleTo(200).enemy(0).progress()).as("walking").isZero();

        Play won = Scene.of("P.s").play().fire(36 + 3);
        assertThat(won.enemy(0).progress()).as("popped").isEqualTo(0.2);
        assertThat(won.state().statusProgress()).as("clear").isEqualTo(0.1);
    }

    @Test
    void progressFollowsAFlameAndThePausesAfterIt() {
        Play play = Scene.of("f#P")
                .with(config -> config.withTimings(config.timings().withReadySeconds(1)))
                .play();
        assertThat(play.idle(15).state().statusProgress()).as("ready").isEqualTo(0.25);
        assertThat(play.until(DigEventKind.WINDUP).idle(15).enemy(0).progress()).isEqualTo(0.5);
        assertThat(play.until(DigEventKind.FIRE).idle(3).enemy(0).progress()).isEqualTo(0.1);
        assertThat(play.state().statusProgress()).as("playing").isZero();
        assertThat(play.until(DigEventKind.DEATH).idle(12).state().statusProgress())
                .isEqualTo(0.4);
    }

    @Test
    void progressFollowsAnObject() {
        Play play = Scene.of("P#O", "##.", "##.", "##.").play();
        assertThat(play.idle(1 + 15).object(0).progress()).as("wobbling").isEqualTo(0.5);
        assertThat(play.idleTo(40).object(0).progress()).as("falling").isZero();
        assertThat(play.idleTo(46 + 3).object(0).progress()).as("breaking").isEqualTo(0.2);
    }

    @Test
    void progressFollowsTheBallAndItsVictim() {
        Play play = Scene.of("P.s#s").weapon(Scene.BALL).play().fire(10);
        assertThat(play.ball().progress()).isZero();
        play.until(DigEventKind.BALL_KILL).idle(15);
        assertThat(play.ball().progress()).isEqualTo(0.25);
        assertThat(play.enemy(0).progress()).isEqualTo(0.5);
    }

    @Test
    void anIdFindsItsOwner() {
        Play play = Scene.of("s#P#s", "O###A").play();

        assertThat(play.state().enemy(play.enemy(1).id()).orElseThrow().x()).isEqualTo(4);
        assertThat(play.field().object(play.object(1).id()).orElseThrow().kind())
                .isEqualTo("apple");
        assertThat(play.state().enemy(play.object(0).id())).isEmpty();
        assertThat(play.field().object(play.enemy(0).id())).isEmpty();
    }

    @Test
    void theCheapReadersTellFacingAndWhetherTheWeaponIsInHand() {
        Scene scene = Scene.of("s#P..").facing(LEFT);
        for (Scene armed : List.of(scene, scene.weapon(Scene.BALL))) {
            Play play = armed.play();
            assertThat(List.of(play.game.playerDirection(), play.game.enemyDirection(0)))
                    .containsExactly(RIGHT, LEFT);
            assertThat(play.game.isWeaponReady()).isTrue();
            assertThat(play.fire(2).game.isWeaponReady()).isFalse();
        }
        assertThat(scene.with(config -> config.withWeapon(Optional.empty()))
                        .play()
                        .game
                        .isWeaponReady())
                .isFalse();
    }

    @Test
    void aCorrectionCanUndoTheEndOfTheGame() {
        Play play = Scene.of("f#P", "##.").with(config -> config.withLives(1)).play();
        var history = History.start(play.game, 200);
        play.idle(140);
        assertThat(play.game.stepCount()).as("the step of game over").isEqualTo(126);

        var correction = history.resimulateFrom(80, Collections.nCopies(60, DigInput.of(Direction.DOWN, false)));

        assertThat(play.game.stepCount()).isEqualTo(140);
        assertThat(correction.added()).isEmpty();
        assertThat(correction.retracted())
                .map(DigEvent::kind)
                .containsExactly(DigEventKind.DEATH, DigEventKind.GAME_OVER);
        assertThatThrownBy(() -> history.resimulateFrom(141, List.of())).hasMessageContaining("steps 0 to 140");
    }
}
