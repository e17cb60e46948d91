package dev.subsoil.examples;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.badlogic.gdx.utils.Json;
import com.google.gson.ExclusionStrategy;
import com.google.gson.FieldAttributes;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.Rng;
import dev.subsoil.core.replay.History;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.dig.preset.SaltglowOptions;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardMetrics;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Solver;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Private fields are no format, so a serializer that walks them fails at the write, and not a release later. */
class PrivateFieldsTest {
    private static final BoardConfig BOARD =
            BoardConfig.beginner().withNoGuess(true).withSeed(3);

    /** A JVM keeps Gson out of the fields of an Optional or a BitSet. Android does not, so that must not be the reason. */
    private static final Gson GSON = new GsonBuilder()
            .setExclusionStrategies(new ExclusionStrategy() {
                @Override
                public boolean shouldSkipField(FieldAttributes field) {
                    return field.getDeclaringClass().getName().startsWith("java.");
                }

                @Override
                public boolean shouldSkipClass(Class<?> type) {
                    return false;
                }
            })
            .create();

    static Stream<Named<Object>> values() {
        DigCombatConfig config = DigPresets.saltglowPreset();
        DigCombat dig = DigCombat.createDigCombat(config);
        var digRecorder = Recorder.start(dig);
        dig.step(DigInput.NONE);
        MinesweeperGame mines = MinesweeperGame.create(BOARD);
        var minesRecorder = Recorder.start(mines);
        for (int move = 0; move < 100 && mines.statistics().results().isEmpty(); move++) {
            mines.step(MinesInput.reveal(Solver.bestMove(mines.view())).after(250));
        }
        return Stream.of(
                        dig,
                        dig.snapshot(),
                        dig.state(),
                        digRecorder.replay(),
                        digRecorder.save(),
                        config,
                        config.rounds().get(0),
                        config.enemies().get("seep"),
                        config.weapon().orElseThrow(),
                        config.properties(),
                        SaltglowOptions.builder().build(),
                        DigInput.of(Direction.UP, true),
                        mines,
                        mines.snapshot(),
                        mines.board(),
                        mines.view(),
                        mines.view().geometry(),
                        mines.statistics(),
                        mines.statistics().results().get(0),
                        minesRecorder,
                        minesRecorder.replay(),
                        minesRecorder.save(),
                        History.start(mines, 1),
                        BOARD,
                        BoardMetrics.of(mines.board()),
                        MinesInput.reveal(Cell.of(1, 2)),
                        Rng.seeded(1))
                .map(value -> Named.of(value.getClass().getSimpleName(), value));
    }

    @ParameterizedTest
    @MethodSource("values")
    void neitherGsonNorLibGdxWritesThem(Object value) {
        assertThatThrownBy(() -> GSON.toJson(value)).hasMessageContainingAll("private fields", "DigJson, MinesJson");
        assertThatThrownBy(() -> new Json().toJson(value)).hasStackTraceContaining("private fields");
    }

    @Test
    void aRecordIsItsOwnFormat() {
        assertThat(new Gson().fromJson(new Gson().toJson(Cell.of(1, 2)), Cell.class))
                .isEqualTo(Cell.of(1, 2));
    }
}
