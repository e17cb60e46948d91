package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.conformance.JsonMutations;
import dev.subsoil.core.conformance.Sampled;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.mines.view.PlayerView;
import java.io.IOException;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SavesTest {
    public record Profile(String name, MinesSnapshot game, BoardConfig config, Board puzzle, PlayerView view) {}

    private static MinesweeperGame lostGame() {
        MinesweeperGame game = MinesweeperGame.of(Board.parse(".*.\n..."));
        List.of(
                        MinesInput.reveal(Cell.of(0, 0)),
                        MinesInput.toggleFlag(Cell.of(2, 1)),
                        MinesInput.reveal(Cell.of(1, 0)))
                .forEach(input -> game.tick(0.5, input));
        return game;
    }

    @Property(tries = 60, seed = "1")
    @Sampled
    void aSnapshotAtEveryMoveRoundTripsExactly(@ForAll long seed) {
        Random random = new Random(seed);
        MinesweeperGame game = MinesweeperGame.create(Fixtures.randomConfigOfAnyKind(seed), random.nextInt(4));
        for (int move = 0; move < 100; move++) {
            MinesweeperGame loaded = MinesweeperGame.from(MinesJson.readSnapshot(MinesJson.write(game.snapshot())));
            assertThat(loaded.snapshot()).isEqualTo(game.snapshot()).hasSameHashCodeAs(game.snapshot());
            MinesInput input = Fixtures.nextInput(game, random);
            double dt = random.nextDouble();
            game.tick(dt, input);
            loaded.tick(dt, input);
            assertThat(loaded.drain()).isEqualTo(game.drain());
            assertThat(loaded.board()).isEqualTo(game.board());
            assertThat(loaded.statistics()).isEqualTo(game.statistics());
        }
    }

    @Test
    void valuesAreFieldsOfAUsersOwnClassUnderAPlainMapper() throws IOException {
        MinesweeperGame game = Fixtures.played(BoardConfig.beginner().withSeed(Long.MIN_VALUE), 90);
        Profile profile = new Profile("one", game.snapshot(), game.config(), game.board(), game.view());
        ObjectMapper mapper = new ObjectMapper();
        String json = mapper.writeValueAsString(profile);
        assertThat(mapper.readValue(json, Profile.class)).isEqualTo(profile);
        assertThatThrownBy(() -> mapper.readValue(json.replace("\"version\":1", "\"version\":2"), Profile.class))
                .hasCauseInstanceOf(InvalidDataException.class)
                .hasMessageContaining("newer release");
    }

    @Test
    void aSaveCutOffAtAnyByteIsRefused() {
        String save = MinesJson.write(lostGame().snapshot());
        for (int length = 0; length < save.length(); length++) {
            String cut = save.substring(0, length);
            assertThatThrownBy(() -> MinesJson.readSnapshot(cut)).isInstanceOf(InvalidDataException.class);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            version       | 2                | version: 2 is from a newer release
            format        | "subsoil-other"  | format: this is a file of another kind
            layout        | "**./..."        | layout: it has 2 mines, but the config has 1
            layout        | ".*/.."          | layout: the rows make 2 x 2 cells, but the board is 3 x 2
            layout        | ".*./.o."        | layout: in row 2, "o" in column 2
            layout        | ".*./.X."        | layout: its holes contradict the config's shape
            start         | "??-/???"        | start: "-" at (2,0) contradicts the config's shape
            layout        | null             | seed: is missing
            start         | "??2/???"        | start: "2" at (2,0) contradicts the layout
            start         | "??X/???"        | start: "X" at (2,0) contradicts the layout
            start         | "1?1/111"        | start: it is already won
            start         | "1!1/111"        | start: a mine went off after
            moves         | "r0,0 r0,0"      | moves: move 2, "r0,0", cannot be made there
            moves         | "r9,0"           | moves: move 1
            moves         | "r0,0 u"         | moves: move 2
            view          | "1!?/??F"        | view: it contradicts the moves
            undone        | 4                | undone: 4 is out of range; it must be 0 to 3
            paused        | true             | paused: true contradicts
            started       | false            | millis: 1000 is out of range
            recorded      | false            | recorded: false contradicts
            millis        | 999              | statistics[0]: it contradicts the finished board
            clicks        | 2                | clicks: 2 is out of range; it must be 3 to 3
            restarts      | 4                | restarts: 4 is out of range
            statistics    | []               | statistics: 0 rows contradict
            timePrecision | 7                | timePrecision: 7 is out of range
            frameTime     | -1               | frameTime: -1 is out of range
            stepz         | 1                | stepz: "stepz" is not a key here; did you mean "steps"?
            """)
    void aSaveThatContradictsItselfIsRefused(String key, String value, String message) {
        ObjectNode save = (ObjectNode) Fixtures.json(MinesJson.write(lostGame().snapshot()));
        save.set(key, Fixtures.json(value));
        assertThatThrownBy(() -> MinesJson.readSnapshot(save.toString())).hasMessageStartingWith(message);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "started":true   | "started":false  | started: false contradicts
            "assisted":true, | "assisted":false, | assisted: false contradicts
            "rows":2         | "rows":3         | statistics[0]: its size or mine count contradicts
            "bbbv":5         | "bbbv":6         | statistics[0].bbbv: 6 is out of range; it must be 1 to 5
            "restarts":0     | "restarts":2     | clicks: 3 is out of range; it must be 3 to 2
            """)
    void anUndoneLossIsCheckedToo(String honest, String doctored, String message) {
        MinesweeperGame game = lostGame();
        game.step(MinesInput.UNDO);
        String save = MinesJson.write(game.snapshot()).replace(honest, doctored);
        assertThatThrownBy(() -> MinesJson.readSnapshot(save)).hasMessageContaining(message);
    }

    @Property(tries = 2000, seed = "2")
    @Sampled
    void aMutatedFileGivesOurErrorOrAGameThatRunsAndSaves(@ForAll long seed) {
        Random random = new Random(seed);
        BoardConfig config = Fixtures.randomConfig(seed);
        MinesweeperGame game = MinesweeperGame.create(config);
        var recorder = Recorder.start(game);
        Fixtures.script(config, random.nextInt(60)).forEach(game::step);
        MinesweeperGame opened;
        try {
            opened = switch (random.nextInt(5)) {
                case 0 ->
                    MinesweeperGame.create(MinesJson.readConfig(JsonMutations.mutate(MinesJson.write(config), random)));
                case 1 ->
                    MinesweeperGame.of(
                            MinesJson.readBoard(JsonMutations.mutate(MinesJson.write(game.board()), random)));
                case 2 -> {
                    var replay = MinesJson.readReplay(JsonMutations.mutate(MinesJson.write(recorder.replay()), random));
                    var playback = Playback.of(replay, MinesweeperGame::from);
                    playback.seek(replay.length());
                    yield playback.game();
                }
                default ->
                    MinesweeperGame.from(
                            MinesJson.readSnapshot(JsonMutations.mutate(MinesJson.write(game.snapshot()), random)));
            };
        } catch (InvalidDataException refused) {
            assertThat(refused.getMessage()).isNotBlank().doesNotContain("jackson", "java.", "Exception");
            return;
        }
        for (int move = 0; move < 40; move++) {
            opened.tick(0.1, Fixtures.nextInput(opened, random));
        }
        assertThat(MinesJson.readSnapshot(MinesJson.write(opened.snapshot()))).isEqualTo(opened.snapshot());
    }
}
