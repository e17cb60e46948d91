package dev.subsoil.dig.scenarios;

import static dev.subsoil.core.Direction.DOWN;
import static dev.subsoil.core.Direction.LEFT;
import static dev.subsoil.core.Direction.RIGHT;
import static dev.subsoil.core.Direction.UP;
import static dev.subsoil.dig.event.DigEventKind.CLEAR;
import static dev.subsoil.dig.event.DigEventKind.HARPOON;
import static dev.subsoil.dig.event.DigEventKind.PLAYING;
import static dev.subsoil.dig.event.DigEventKind.POP;
import static dev.subsoil.dig.event.DigEventKind.PUMP;
import static dev.subsoil.dig.event.DigEventKind.SPAWN;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.Stick;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.event.DigEventKind;
import dev.subsoil.dig.rule.Decision;
import dev.subsoil.dig.rule.RuleSetup;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyState;
import dev.subsoil.dig.state.PlayerState;
import dev.subsoil.dig.state.QueueRole;
import dev.subsoil.dig.state.QueuedMonster;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What edition 2 does better, each beside what edition 1 still does. */
class EditionTest {
    private static final DigInput FIRE_BUTTON = DigInput.of(null, true);
    private static final Scene SHAFT = Scene.of("P......", "####.##").player(player -> player.withTurnWindow(0.3));

    @Test
    void aNestsMonstersComeOutOneAtATimeAfterADeath() {
        Scene scene = Scene.of("N.......#P")
                .round(round -> round.withNest(NestSpawn.of(Cell.of(0, 0), 3)))
                .nest(nest -> nest.withKind("walker"));
        UnaryOperator<Play> die =
                play -> play.idleTo(199).command(DigCommand.GIVE_UP).idleTo(230);

        assertThat(die.apply(scene.firstEdition().play()).state().enemies())
                .extracting(EnemyState::x)
                .containsExactly(0.0, 0.0, 0.0);
        Play play = die.apply(scene.play());
        assertThat(play.state().queue()).extracting(QueuedMonster::role).containsOnly(QueueRole.NEST);
        play.idleTo(400).assertSteps(SPAWN, 60, 120, 180, 275, 320, 365).assertNo(CLEAR);
    }

    @Test
    void ofTwoEnemiesInOnePlaceTheYoungerWaitsUntilItCanBeSeen() {
        Scene scene = Scene.of("w.........P")
                .round(round ->
                        round.withEnemies(Collections.nCopies(2, round.enemies().get(0))));

        scene.firstEdition().play().idle(40).assertEnemyAt(0, 2, 0).assertEnemyAt(1, 2, 0);
        // The first is 0.6 cells away after 12 steps, and the second leaves in that step.
        scene.play().idle(40).assertEnemyAt(0, 2, 0).assertEnemyAt(1, 1.45, 0);
    }

    @Test
    void aMonsterDoesNotComeOutOnTopOfAnother() {
        Scene scene = Scene.of("N....#P").round(round -> round.withNest(NestSpawn.of(Cell.of(0, 0), 2)));

        scene.firstEdition().play().idle(300).assertEnemyAt(1, 0, 0);
        scene.play().idle(300).assertSteps(SPAWN, 60, 240).assertEnemyAt(1, 1, 0);
    }

    @ParameterizedTest
    @CsvSource({"1, RIGHT, 4.1", "2, DOWN, 4"})
    void theTurnWindowHoldsForAThrow(int edition, Direction thrown, double x) {
        Play play = inEdition(SHAFT, edition).move(RIGHT, 41).input(DigInput.of(DOWN, true), 1);

        assertThat(play.assertPlayerAt(x, 0).one(DigEvent.Harpoon.class).direction())
                .isEqualTo(thrown);
    }

    @ParameterizedTest
    @CsvSource({"1, RIGHT", "2, LEFT"})
    void aRestartRestoresTheWayAnEnemyFaced(int edition, Direction facing) {
        Play play = inEdition(Scene.of("P...s.").facing(LEFT), edition)
                .command(DigCommand.GIVE_UP)
                .until(PLAYING);

        assertThat(play.enemy(0).direction()).isEqualTo(facing);
    }

    @Test
    void aCutCornerBeginsAtOnceAndIsPaidBack() {
        Play play = SHAFT.play().move(RIGHT, 38).move(DOWN, 1).assertPlayerAt(4, 0.05);

        // 48 steps of 0.1 cells, as if it had walked to the corner.
        play.move(DOWN, 9).assertPlayerAt(4, 0.8);
    }

    @ParameterizedTest
    @CsvSource({"1, true", "2, false"})
    void tappingUpBeforeEachCentreIsNoFasterThanRunning(int edition, boolean faster) {
        Play play = inEdition(
                Scene.of("#".repeat(30), "P" + ".".repeat(29)).player(player -> player.withTurnWindow(0.3)), edition);
        for (int i = 0; i < 200; i++) {
            double toCentre = Math.ceil(play.game.playerX()) - play.game.playerX();
            play.move(toCentre > 0.15 && toCentre <= 0.3 ? UP : RIGHT, 1);
        }

        assertThat(play.game.playerX() > 20).as("at %s", play.game.playerX()).isEqualTo(faster);
    }

    /** A cut corner puts the player ahead by the window at most, however many follow each other. */
    @Property(tries = 200, seed = "41")
    void noInputsMoveThePlayerFasterThanTheirSpeed(@ForAll long seed) {
        Random random = new Random(seed);
        double window = random.nextInt(50) / 100.0;
        double speed = (1 + random.nextInt(120)) / 10.0;
        DigCombat game = Scene.of("#####..", "#.#.#.#", "...P...", "#.#####", "#######")
                .player(player -> player.withTurnWindow(window).withSpeed(speed).withDigFactor(0.7))
                .weapon(Scene.HARPOON.withRange(0.1))
                .play()
                .game;
        double lead = 0;
        DigInput input = DigInput.NONE;
        for (int i = 0; i < 1000; i++) {
            input = random.nextInt(3) > 0
                    ? input
                    : DigInput.of(Direction.values()[random.nextInt(4)], random.nextInt(8) == 0);
            game.step(input);
            PlayerState player = game.state().player();
            double moved = Math.abs(player.x() - player.previousX()) + Math.abs(player.y() - player.previousY());
            lead = Math.max(0, lead + moved - speed / 60);
            assertThat(lead).as("step %d", i).isLessThanOrEqualTo(window + 1e-9);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, 1"})
    void thePlayerWalksWithFireHeldOnceTheHarpoonIsBack(int edition, double x) {
        inEdition(Scene.of("P......"), edition)
                .fire(20)
                .input(DigInput.of(RIGHT, true), 10)
                .assertPlayerAt(x, 0)
                .assertSteps(HARPOON, 1);
    }

    @Test
    void anEarlyTapCountsWhenItIsDue() {
        // The hit is in step 6, and the interval is 6 steps.
        Scene.of("P.s").play().fire(6).idle(1).fire(1).idle(10).assertSteps(PUMP, 12);
    }

    @Test
    void tappingFasterIsNeverSlower() {
        Scene scene = Scene.of("P..s")
                .weapon(Scene.HARPOON
                        .withPumps(4)
                        .withPumpInterval(0.3)
                        .withSpeed(5)
                        .withReleaseSeconds(1));
        List<Integer> first = IntStream.range(2, 40)
                .mapToObj(period -> stepsToKill(scene.firstEdition(), period))
                .toList();
        List<Integer> second = IntStream.range(2, 40)
                .mapToObj(period -> stepsToKill(scene, period))
                .toList();

        assertThat(second).isSorted();
        assertThat(first).isNotEqualTo(first.stream().sorted().toList());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void aReleaseOfOneFrameAt240ASecondCounts(int offset) {
        assertThat(throwsAfterAReleaseAt(offset, 2)).isEqualTo(2);
        assertThat(throwsAfterAReleaseAt(offset, 1)).isEqualTo(offset == 3 ? 2 : 1);
    }

    @Test
    void aProgramThatNamesNoEditionRestoresFilesOfTheFirstButDoesNotVerifyThem() {
        DigCombat old = DigCombat.createDigCombat(SHAFT.firstEdition().config());
        var recorder = Recorder.start(old);
        Arenas.mash(1, 700).forEach(old::step);
        DigCombat game = DigCombat.createDigCombat(SHAFT.config());
        DigSnapshot own = game.snapshot();

        Verdict verdict = recorder.replay().verify(game);
        game.restore(old.snapshot());

        assertThat(verdict.kind()).isEqualTo(Verdict.Kind.OTHER_EDITION);
        assertThat(verdict.edition()).isEqualTo(1);
        assertThat(game.snapshot()).isEqualTo(old.snapshot());
        game.reset();
        assertThat(game.snapshot()).isEqualTo(own);
        assertThatThrownBy(() -> old.restore(own))
                .isInstanceOf(InvalidDataException.class)
                .hasMessageContaining("config.rules");
        assertThat(recorder.replay()
                        .verify(DigCombat.createDigCombat(SHAFT.firstEdition().config()))
                        .isVerified())
                .isTrue();
    }

    @Test
    void aStickNearADiagonalKeepsItsDirectionUntilAnotherIsMeant() {
        Stick stick = new Stick();
        double[][] positions = {
            {0.2, 0.1},
            {0.72, 0.69},
            {0.66, 0.75},
            {0.72, 0.69},
            {0.5, 0.86},
            {0.75, 0.66},
            {0, 0.25},
            {0, 0.2},
            {0, 0.25},
            {0, -1},
            {0, 1},
            {-1, 0},
            {Double.NaN, 0}
        };

        assertThat(Arrays.stream(positions).map(at -> stick.direction(at[0], at[1])))
                .containsExactly(null, RIGHT, RIGHT, RIGHT, DOWN, DOWN, DOWN, null, null, UP, DOWN, LEFT, null);
        assertThatThrownBy(() -> new Stick(1)).hasMessageContaining("deadZone: 1.0");
    }

    private static long throwsAfterAReleaseAt(int offset, int edition) {
        DigCombat game = inEdition(Scene.of("P......"), edition).game;
        long thrown = 0;
        for (int frame = 0; frame < 140; frame++) {
            game.tick(1 / 240.0, frame == 120 + offset ? DigInput.NONE : FIRE_BUTTON);
            thrown += game.drain().stream()
                    .filter(DigEvent.Harpoon.class::isInstance)
                    .count();
            game = frame < 120 ? game : DigCombat.from(DigJson.readSnapshot(DigJson.write(game.snapshot())));
        }
        return thrown;
    }

    private static int stepsToKill(Scene scene, int period) {
        Play play = scene.play();
        while (play.steps(POP).isEmpty() && play.game.stepCount() < 600) {
            play.fire(1).idle(period - 1);
        }
        return play.steps(POP).get(0);
    }

    private static Play inEdition(Scene scene, int edition) {
        return scene.with(config -> config.withRules(edition)).play();
    }

    @Test
    void anExitThatARuleRefusesStaysFromEditionThreeOn() {
        Scene scene = Scene.of("P..#s")
                .item("door", 1, 0, door -> door.withClears(true))
                .with(config -> config.withTimeLimit(1));
        Consumer<RuleSetup> locked =
                rule -> rule.beforeClear((game, by) -> game.step() < 100 ? Decision.PREVENT : Decision.ALLOW);

        Play kept = scene.play(locked).move(Direction.RIGHT, 20).idleTo(100);
        assertThat(kept.game.itemAt(1, 0)).isEqualTo("door");
        kept.assertSteps(DigEventKind.DEATH, 60).assertNo(DigEventKind.CLEAR).move(Direction.RIGHT, 6);
        assertThat(kept.game.status()).isEqualTo(DigStatus.CLEAR);

        scene.with(config -> config.withRules(2))
                .play(locked)
                .move(Direction.RIGHT, 20)
                .idleTo(100)
                .assertNo(DigEventKind.DEATH)
                .assertSteps(DigEventKind.CLEAR, 100);
    }
}
