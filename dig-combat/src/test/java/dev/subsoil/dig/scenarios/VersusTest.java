package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.DEATH;
import static dev.subsoil.dig.event.DigEventKind.GAME_OVER;
import static dev.subsoil.dig.event.DigEventKind.HIT;
import static dev.subsoil.dig.event.DigEventKind.KNOCKOUT;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Outcome;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.EffectDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.DeathCause;
import org.junit.jupiter.api.Test;

/** Several players against each other. */
class VersusTest {
    private static final DigInput IDLE = DigInput.NONE;
    private static final DigInput SHOOT = DigInput.of(null, true);

    private static Scene lastLives(String... rows) {
        return Scene.of(rows).versus().with(config -> config.withLives(1));
    }

    @Test
    void onOneSideWeaponsPassThroughPlayers() {
        Scene.of("P.Q").play().fire(30).assertNo(DEATH);
        Scene.of("P.Q").weapon(Scene.BALL).play().fire(60).assertNo(DEATH);
    }

    @Test
    void aHarpoonKillsWithItsHitAndIsPaid() {
        Play play = Scene.of("P.Q")
                .versus()
                .with(config -> config.withVersusScore(70))
                .play()
                .seats(6, IDLE, SHOOT);
        play.assertSteps(KNOCKOUT, 6).assertScores(0, 70).assertLives(2, 3);
        assertThat(play.one(DigEvent.Knockout.class).victim()).isZero();
        assertThat(play.seat(0).deathCause()).contains(DeathCause.PLAYER);
    }

    @Test
    void aBallKillsAnotherPlayerAndMustRecharge() {
        Play play = Scene.of("P.Q")
                .versus()
                .weapon(Scene.BALL)
                .play()
                .fire(1)
                .until(KNOCKOUT)
                .assertScores(1000, 0);
        assertThat(play.ball().phase()).isEqualTo(BallPhase.RECHARGING);
    }

    @Test
    void anEnemyOrEarthInFrontTakesTheHarpoon() {
        Scene.of("P.sQ").versus().play().fire(20).assertSteps(HIT, 6).assertNo(KNOCKOUT);
        Scene.of("P#Q").versus().play().fire(20).assertNo(KNOCKOUT);
    }

    @Test
    void aShieldStopsAWeapon() {
        Scene.of("P.Q")
                .versus()
                .item(
                        "charm",
                        2,
                        0,
                        kind -> kind.withEffect(
                                EffectDef.builder().seconds(5).shield(true).build()))
                .play()
                .fire(20)
                .assertNo(DEATH)
                .assertScores(0, 0);
    }

    @Test
    void anObjectThatIsDroppedOnARivalPays() {
        Scene.of("O###", "P...", ".###", "Q###")
                .versus()
                .play()
                .move(RIGHT, 30)
                .until(KNOCKOUT)
                .assertScores(1000, 0);
    }

    @Test
    void twoWhoHitEachOtherBothFallAndWithTheirLastLivesNobodyWins() {
        Play play = lastLives("P.Q")
                .play()
                .seats(6, SHOOT, SHOOT)
                .assertSteps(DEATH, 6, 6)
                .assertScores(1000, 1000)
                .until(GAME_OVER);
        assertThat(play.state().winner()).isEmpty();
    }

    @Test
    void theLastSeatWithALifeWinsAndTheReplaySaysSo() {
        Scene scene = lastLives("P.Q......R");
        Play play = scene.play();
        Recorder<DigInput, DigSnapshot> recorder = Recorder.start(play.game);
        play.seats(6, SHOOT)
                .idle(60)
                .assertNo(GAME_OVER)
                .command(DigCommand.GIVE_UP)
                .until(GAME_OVER)
                .assertLives(0, 0, 1);
        assertThat(play.state().winner()).contains(2);
        Replay<DigInput, DigSnapshot> replay = DigJson.readReplay(DigJson.write(recorder.replay()));
        assertThat(replay.rank(scene.play().game).isRanked()).isTrue();
        assertThat(replay.outcome()).isEqualTo(new Outcome("game-over", 1000, 2));
        assertThat(replay.rank(scene.seats(2).play().game).isRanked()).isFalse();
    }

    @Test
    void aRivalWhoDropsOutForfeits() {
        assertThat(Scene.of("P....Q")
                        .versus()
                        .play()
                        .command(DigCommand.DROP_OUT)
                        .until(GAME_OVER)
                        .state()
                        .winner())
                .contains(1);
    }

    @Test
    void aPlayerWhomAFallHasCaughtHasNotWon() {
        Play play = lastLives("o#P", ".##", "Q##", ".##", ".##")
                .play()
                .idleTo(40)
                .command(DigCommand.GIVE_UP)
                .until(GAME_OVER);
        assertThat(play.assertLives(0, 0).state().winner()).isEmpty();
    }

    @Test
    void aFallThatComesAfterTheDecisionBreaksOnTheWinner() {
        Play play = lastLives("o#P", ".##", ".##", "Q##")
                .play()
                .idleTo(32)
                .command(DigCommand.GIVE_UP)
                .until(GAME_OVER);
        assertThat(play.state().winner()).contains(1);
        assertThat(play.field().objects()).isEmpty();
    }

    @Test
    void aLonePlayerHasNobodyToBeat() {
        Scene.of("P..").versus().play().idle(100).assertNo(GAME_OVER);
    }
}
