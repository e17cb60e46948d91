package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.DOWN;
import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.ALPHA;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.CRUSH;
import static dev.subsoil.dig.event.DigEventKind.LETTER;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static dev.subsoil.dig.event.DigEventKind.ROUND_START;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.ExtraDef;
import dev.subsoil.dig.event.DigEvent;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Every kill is worth the next carrier, which comes 44 steps later, 2 cells to the player's left. */
class LettersTest {
    private static final ExtraDef WORD = Scene.WORD.withEveryScore(100);

    private static Play killTheStatue(ExtraDef word) {
        return Scene.of("..P.s#s")
                .oneShot()
                .with(config -> config.withExtra(word).withClearWhen(ClearCondition.EXTRA))
                .play()
                .fire(6);
    }

    private static Play killTheNextCarrier(Play play) {
        return play.until(ALPHA).until(DigInput.of(LEFT, true), LETTER);
    }

    @ParameterizedTest
    @CsvSource({"true, 4", "false, 3"})
    void theWholeWordClearsTheRoundAndBeginsAgain(boolean extraLife, int lives) {
        Play play = killTheStatue(WORD.withExtraLife(extraLife));
        killTheNextCarrier(killTheNextCarrier(play)).assertNo(CLEAR);
        assertThat(play.state().extra().orElseThrow().got()).containsExactly(true, true, false);
        assertThat(killTheNextCarrier(play).all(DigEvent.Letter.class))
                .extracting(DigEvent.Letter::letter)
                .containsExactly("O", "R", "E");
        assertThat(play.state().clearedBy()).contains(ClearCondition.EXTRA);
        assertThat(play.state().extra().orElseThrow().got()).containsOnly(false);
        assertThat(play.game.lives()).isEqualTo(lives);
    }

    @Test
    void theLetterOnOfferCyclesPastThoseThatAreWon() {
        Play play = killTheStatue(WORD.withCycleSeconds(0.1));
        assertThat(play.state().queue().get(0).letter()).contains("R");
        killTheNextCarrier(play);
        List<Integer> offered = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            offered.add(play.idle(6).state().extra().orElseThrow().current());
        }
        assertThat(offered).containsExactlyInAnyOrder(0, 0, 2, 2);
    }

    @Test
    void onlyOneCarrierIsOutOrOnItsWayAtATime() {
        Play play = Scene.of(".#P#########")
                .with(config -> config.withExtra(WORD).withDigScore(DigScoreDef.of(150, 1)))
                .play();
        assertThat(play.move(RIGHT, 90).idle(100).steps(ALPHA)).hasSize(1);
        assertThat(play.game.score()).isEqualTo(1350);
        assertThat(play.state().extra().orElseThrow().nextScore()).isEqualTo(1400);
    }

    @Test
    void lettersLastThroughDeathsAndRounds() {
        Play play = Scene.of("..P.s#s", "##+####")
                .oneShot()
                .with(config -> config.withExtra(WORD))
                .play()
                .fire(6);
        killTheNextCarrier(play)
                .idle(1)
                .until(DigInput.of(RIGHT, false), PLAYING)
                .assertSteps(CLEAR);
        play.until(DigInput.of(DOWN, false), ROUND_START);
        assertThat(play.state().extra().orElseThrow().got()).containsExactly(true, false, false);
    }

    @Test
    void aCrushedCarrierGivesUpItsLetterAtTheLanding() {
        Play play = Scene.of("O####", ".#P.s")
                .oneShot()
                .objects(kind -> kind.withWobbleSeconds(1))
                .with(config -> config.withExtra(WORD.withSpawn(Cell.of(0, 1))))
                .play();
        play.fire(6).until(LETTER).assertSteps(LETTER, 66).assertSteps(CRUSH, 66);
    }
}
