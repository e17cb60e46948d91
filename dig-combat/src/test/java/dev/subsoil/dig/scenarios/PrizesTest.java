package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.dig.event.DigEventKind.BONUS;
import static dev.subsoil.dig.event.DigEventKind.CHERRY;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.DIAMOND;
import static dev.subsoil.dig.event.DigEventKind.EXTRA_LIFE;
import static dev.subsoil.dig.event.DigEventKind.FALL;
import static dev.subsoil.dig.event.DigEventKind.POP;
import static dev.subsoil.dig.event.DigEventKind.VEGETABLE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.state.VegetablePhase;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class PrizesTest {
    /** The rock falls in step 31, so the vegetable shows in step 61. */
    private static final Scene GARDEN = Scene.of("P.#O", "###.").with(config -> config.withVegetable(Scene.VEGETABLE));

    /** The rock breaks in step 46, and its pieces are gone in step 61. */
    private static final Scene MINE =
            Scene.of("#O", "#.", "#.", "P.").with(config -> config.withDiamond(Scene.DIAMOND));

    private static List<Integer> streaks(Play play) {
        return play.all(DigEvent.Cherry.class).stream()
                .map(DigEvent.Cherry::streak)
                .toList();
    }

    @Test
    void aStreakPaysItsBonusAndBeginsAgain() {
        Play play = Scene.of("P*****")
                .play()
                .move(RIGHT, 40)
                .assertSteps(CHERRY, 5, 15, 25, 35)
                .assertSteps(BONUS, 25);
        assertThat(streaks(play)).containsExactly(1, 2, 3, 1);
        assertThat(play.game.score()).isEqualTo(140);
        assertThat(play.field().items()).extracting(Item::at).containsExactly(Cell.of(5, 0));
    }

    @ParameterizedTest
    @CsvSource({"20, 2", "21, 1"})
    void aPauseOverTheGapBreaksIt(int pause, int streak) {
        assertThat(streaks(Scene.of("P***").play().move(RIGHT, 10).idle(pause).move(RIGHT, 5)))
                .containsExactly(1, streak);
    }

    @Test
    void aCherryOfAnotherGroupBreaksIt() {
        Play play = Scene.of("P****")
                .round(round -> round.withItems(round.items().stream()
                        .map(item -> item.withGroup(item.at().x() < 3 ? "near" : "far"))
                        .toList()))
                .play()
                .move(RIGHT, 35);
        assertThat(streaks(play.assertNo(BONUS))).containsExactly(1, 2, 1, 2);
    }

    @Test
    void anItemOfAnotherKindIsWorthNothingAndClearsNothing() {
        Play play = Scene.of("P#*")
                .round(round -> round.withItems(
                        ItemSpawn.of("boot", Cell.of(1, 0)), round.items().get(0)))
                .play();
        assertThat(play.move(RIGHT, 10).assertNo(CLEAR).one(DigEvent.Bonus.class))
                .isEqualTo(new DigEvent.Bonus(5, "boot", 0, 1, 0, null));
        play.move(RIGHT, 5).assertSteps(CLEAR, 15);
    }

    @ParameterizedTest
    @CsvSource({"1, leek, 400", "2, beet, 600", "7, beet, 600"})
    void theVegetableOfTheRoundShowsAfterItsDelay(int round, String kind, long points) {
        Play play = GARDEN.with(config -> config.withStartRound(round)).play();
        assertThat(play.idleTo(60).state().vegetable().phase()).isEqualTo(VegetablePhase.PENDING);
        assertThat(play.idle(1).field().items()).extracting(Item::kind).containsExactly(kind);
        assertThat(play.move(RIGHT, 10).one(DigEvent.Bonus.class))
                .isEqualTo(new DigEvent.Bonus(66, kind, points, 1, 0, null));
        assertThat(play.state().vegetable().phase()).isEqualTo(VegetablePhase.DONE);
    }

    @Test
    void itGoesAfterItsTime() {
        GARDEN.play().idleTo(176).move(RIGHT, 5).assertSteps(BONUS, 181);
        GARDEN.play().idleTo(177).move(RIGHT, 5).assertNo(BONUS);
    }

    @Test
    void itTakesEnoughFallsAndComesOnceARound() {
        // Each rock of the stack falls 35 steps after the one beneath it.
        Scene stack = Scene.of("P.#O", "###O", "###O", "###.")
                .with(config -> config.withVegetable(
                        Scene.VEGETABLE.withSeconds(0.05).withDelay(0).withAfterObjects(2)));
        Play play = stack.play().idleTo(200);
        assertThat(play.state().dropped()).isEqualTo(3);
        play.assertSteps(VEGETABLE, play.steps(FALL).get(1));
    }

    @Test
    void aBrokenObjectLeavesTheDiamondWhichClearsTheRoundOnlyIfListed() {
        Play play = MINE.play().idleTo(61).assertSteps(DIAMOND, 61);
        assertThat(play.state().diamond()).contains(play.field().items().get(0).id());
        assertThat(play.move(RIGHT, 10).assertNo(CLEAR).game.score()).isEqualTo(8000);
        assertThat(play.state().diamond()).isEmpty();
        MINE.with(config -> config.withClearWhen(ClearCondition.DIAMOND))
                .play()
                .idleTo(61)
                .move(RIGHT, 10)
                .assertSteps(CLEAR, 66);
    }

    @Test
    void theDiamondNeedsItsRoundAndItsLuckAndComesOnce() {
        MINE.with(config -> config.withDiamond(Scene.DIAMOND.withFromRound(2)))
                .play()
                .idle(100)
                .assertNo(DIAMOND);
        MINE.with(config -> config.withDiamond(Scene.DIAMOND.withChance(0)))
                .play()
                .idle(100)
                .assertNo(DIAMOND);
        Scene.of("#O#O", "#.#.", "#.#.", "P.#.")
                .with(config -> config.withDiamond(Scene.DIAMOND))
                .play()
                .idle(100)
                .assertSteps(DIAMOND, 61);
    }

    @Test
    void oneGainCanCrossSeveralExtraLives() {
        ExtraLivesDef lives = ExtraLivesDef.of(List.of(30L, 100L));
        Scene scene = Scene.of("P.ss#s").oneShot();
        Play play =
                scene.with(config -> config.withExtraLives(lives.withEvery(70))).play();
        assertThat(play.state().nextLife()).isEqualTo(30);
        assertThat(play.fire(6).assertSteps(EXTRA_LIFE, 6, 6).state().nextLife())
                .isEqualTo(170);
        assertThat(play.idle(1).fire(10).state().nextLife()).isEqualTo(240);
        assertThat(play.game.lives()).isEqualTo(6);
        play = scene.with(config -> config.withExtraLives(lives))
                .play()
                .fire(6)
                .idle(1)
                .fire(10);
        assertThat(play.assertSteps(EXTRA_LIFE, 6, 6).state().nextLife()).isZero();
    }

    @Test
    void livesStopAt999() {
        Play play = Scene.of("P.s")
                .oneShot()
                .with(config -> config.withLives(998)
                        .withExtraLives(ExtraLivesDef.of(List.of(1L)).withEvery(1)))
                .play()
                .fire(6);
        assertThat(play.one(DigEvent.ExtraLife.class).lives()).isEqualTo(999);
        assertThat(play.state().nextLife()).isEqualTo(101);
    }

    @ParameterizedTest
    @EnumSource
    void anItemIsTakenFromHalfWayInEveryDirection(Direction way) {
        Scene.heading(way, "P*").play().move(way, 10).assertSteps(CHERRY, 5);
    }

    @Test
    void aPlayerWith999LivesGetsNoMore() {
        Scene.of("P.s")
                .oneShot()
                .with(config -> config.withLives(999).withExtraLives(ExtraLivesDef.of(List.of(1L))))
                .play()
                .fire(6)
                .assertSteps(POP, 6)
                .assertNo(EXTRA_LIFE);
    }
}
