package dev.subsoil.dig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.Pack;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyState;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DigCombatTest {
    private static final DigInput LEFT = DigInput.of(Direction.LEFT, false);
    private static final DigInput FIRE = DigInput.of(null, true);

    /** One long tunnel with nobody in it, walked at three cells a second. */
    static final DigCombatConfig CORRIDOR = DigJson.readConfig("""
            {"extends": "saltglow", "loopFrom": null, "vegetable": null, "timings": {"readySeconds": 0},
             "player": {"start": [8, 1], "speed": 3},
             "rounds": [{"map": ["##########", "..........", "##########"]}]}""");

    private final DigCombat game = DigCombat.createDigCombat(CORRIDOR);

    @ParameterizedTest
    @ValueSource(ints = {1, 30, 60, 144, 240})
    void aSecondIsSixtyStepsAtAnyFrameRate(int fps) {
        IntStream.range(0, fps).forEach(frame -> game.tick(1.0 / fps, LEFT));

        assertThat(game.stepCount()).isEqualTo(60);
        assertThat(game.playerX()).isEqualTo(5);
        assertThat(game.alpha()).isZero();
    }

    @Test
    void alphaAndThePreviousPositionAllowInterpolation() {
        game.tick(1.25 / 60, LEFT);

        assertThat(game.alpha()).isEqualTo(0.25);
        assertThat(game.state().player().previousX()).isEqualTo(8);
        assertThat(game.state().player().x()).isEqualTo(7.95);
    }

    @Test
    void aTapBetweenTwoStepsReachesTheNextEvenThroughASave() {
        game.tick(0.001, FIRE);
        game.tick(0.001, DigInput.NONE);
        DigCombat loaded = DigCombat.from(DigJson.readSnapshot(DigJson.write(game.snapshot())));
        loaded.tick(0.1, DigInput.NONE);

        assertThat(loaded.drain())
                .containsExactly(new DigEvent.Harpoon(1, Direction.RIGHT, loaded.playerX(), loaded.playerY(), null));
    }

    @Test
    void aTappedDirectionLastsOneStepAndAReleasedHoldNoMore() {
        game.tick(0.001, LEFT);
        game.tick(1 / 60.0, DigInput.NONE);
        assertThat(game.playerX()).isEqualTo(7.95);

        game.tick(0.001, LEFT);
        game.tick(0.1, DigInput.NONE);
        assertThat(game.playerX()).isEqualTo(7.95);
    }

    @Test
    void afterGameOverNothingChangesUntilAReset() {
        DigCombat played = DigCombat.createDigCombat(DigPresets.saltglowPreset());
        played.tick(3600, DigInput.NONE);
        DigSnapshot over = played.snapshot();
        played.drain();
        played.tick(0.52, LEFT);
        played.tick(0.001, FIRE);

        assertThat(played.status()).isEqualTo(DigStatus.GAME_OVER);
        assertThat(played.snapshot()).isEqualTo(over);
        assertThat(played.drain()).isEmpty();

        played.reset();
        DigCombat fresh = DigCombat.createDigCombat(DigPresets.saltglowPreset());
        for (DigInput input : RandomGames.script(3, 3000)) {
            played.step(input);
            fresh.step(input);
        }
        assertThat(played.drain()).startsWith(new DigEvent.RoundStart(0, 1)).isEqualTo(fresh.drain());
        assertThat(played.snapshot()).isEqualTo(fresh.snapshot());
    }

    @Test
    void undrainedEventsAreCappedAndTheNewestKept() {
        for (int throwCount = 0; throwCount < 10_000 + 5; throwCount++) {
            game.step(FIRE);
            game.tick(0.5, DigInput.NONE);
        }

        assertThat(game.drain())
                .hasSize(10_000)
                .startsWith(new DigEvent.Harpoon(5 * 31 + 1, Direction.RIGHT, game.playerX(), game.playerY(), null));
    }

    @Test
    void aSnapshotCanBeRestoredAgainAndAgain() {
        DigSnapshot start = game.snapshot();
        for (int i = 0; i < 2; i++) {
            game.tick(1, DigInput.of(Direction.DOWN, false));
            game.restore(start);

            assertThat(game.snapshot())
                    .isEqualTo(DigCombat.createDigCombat(CORRIDOR).snapshot());
            assertThat(game.field().terrain(Cell.of(8, 2))).isEqualTo(Terrain.EARTH);
            assertThat(game.drain()).isEmpty();
        }
    }

    @Test
    void restoringAnotherConfigNamesTheDifferenceAndChangesNothing() {
        DigSnapshot other = DigCombat.createDigCombat(CORRIDOR.withLives(9)).snapshot();
        DigSnapshot before = game.snapshot();

        assertThatThrownBy(() -> game.restore(other))
                .hasMessageContainingAll("config.lives: 9 instead of 3", "DigCombat.from");
        assertThatThrownBy(() -> game.rewindTo(DigCombat.from(other))).hasMessageContaining("another config");
        assertThat(game.snapshot()).isEqualTo(before);
    }

    @Test
    void theFieldIsLiveAndTellsWhatChanged() {
        Excavation field = game.field();
        DigSnapshot start = game.snapshot();
        long revision = field.revision();
        game.tick(0.5, LEFT);
        assertThat(field.changedSince(revision)).isEmpty();

        game.restore(start);
        assertThat(field.changedSince(revision)).hasSize(30);

        revision = field.revision();
        game.tick(1, DigInput.of(Direction.DOWN, false));
        assertThat(field.changedSince(revision)).containsExactly(Cell.of(8, 1), Cell.of(8, 2));
        assertThat(field.toText().lines().skip(2))
                .containsExactly("                   ", "################ ##", "################ ##");
        assertThat(start.field().isJoined(Cell.of(8, 1), Direction.DOWN)).isFalse();
        assertThatThrownBy(() -> field.terrain(Cell.of(10, 0)))
                .hasMessageContaining("cell (10,0) is outside the field");
    }

    @Test
    void aReseededCopyHasAnotherFutureAndTheCheapReadersAgreeWithTheState() {
        DigCombat real = DigCombat.createDigCombat(DigPresets.rootboundPreset());
        DigCombat guess = real.copy(99);
        assertThat(guess.state()).isEqualTo(real.state());

        real.tick(9, DigInput.NONE);
        guess.tick(9, DigInput.NONE);

        assertThat(guess.state()).isNotEqualTo(real.state());
        assertThat(real.state().enemies()).hasSize(real.enemyCount());
        EnemyState first = real.state().enemies().get(0);
        assertThat(List.of(real.enemyX(0), real.enemyY(0), real.enemyPhase(0)))
                .isEqualTo(List.of(first.x(), first.y(), first.phase()));
    }

    @Test
    void layoutsLoopFromTheGivenIndex() {
        DigCombat looping = DigCombat.createDigCombat(
                CORRIDOR.withRounds(Collections.nCopies(5, CORRIDOR.rounds().get(0)))
                        .withLoopFrom(2));

        assertThat(IntStream.rangeClosed(1, 10).map(looping::roundIndex)).containsExactly(0, 1, 2, 3, 4, 2, 3, 4, 2, 3);
        assertThat(game.roundIndex(Integer.MAX_VALUE)).isZero();
    }

    @Property(tries = 20, seed = "1")
    void theOrderOfAConfigsMapsDoesNotMatter(@ForAll long seed) {
        DigCombatConfig config = RandomGames.config(seed);
        DigCombat forwards = DigCombat.createDigCombat(config);
        DigCombat backwards =
                DigCombat.createDigCombat(config.withEnemies(new TreeMap<>(config.enemies()).descendingMap())
                        .withObjectKinds(new TreeMap<>(config.objectKinds()).descendingMap()));
        RandomGames.script(seed, 1000)
                .forEach(input -> List.of(forwards, backwards).forEach(each -> each.step(input)));

        assertThat(backwards.drain()).isEqualTo(forwards.drain());
        assertThat(DigJson.write(backwards.snapshot())).isEqualTo(DigJson.write(forwards.snapshot()));
    }

    @Test
    void thePackInstallsExcavationFirst() {
        Pack<DigCombatApi> pack = DigCombat.digCombat();

        assertThat(Pack.compose(pack, DigCombat.digCombat()))
                .extracting(Pack::name)
                .containsExactly("excavation", "digCombat");
        assertThat(pack.api().createDigCombat(CORRIDOR).snapshot()).isEqualTo(game.snapshot());
    }
}
