package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.Cell;
import dev.subsoil.core.replay.History;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.mines.kit.MineField;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

/** The seeds here are really drawn. A test could fail by chance only if two of 2^64 were equal. */
class SeedsTest {
    private static final BoardConfig OPENED = BoardConfig.expert().withStart(Cell.of(4, 4));
    private static final MinesInput FIRST = MinesInput.reveal(Cell.of(4, 4));

    @Test
    void eachBoardOfAConfigWithNoSeedIsNewAndItsSeedLaysItAgain() {
        Board board = Board.create(OPENED);

        assertThat(Board.create(OPENED).mines()).isNotEqualTo(board.mines());
        assertThat(Board.create(OPENED.withSeed(board.seed())).mines()).isEqualTo(board.mines());
        assertThat(board.config()).isEqualTo(OPENED);
        assertThat(MinesJson.readConfig(MinesJson.write(OPENED)).seed()).isEmpty();
    }

    @Test
    void aMineFieldWithNoSeedIsNewEachTime() {
        List<MineField> fields = List.of(MineField.create(), MineField.create());
        fields.forEach(field -> field.plantMines(2));
        fields.forEach(MineField::showMines);

        assertThat(fields.get(0).view()).isNotEqualTo(fields.get(1).view());
    }

    @Test
    void notEvenTheWholeSaveTellsOfTheNextBoard() {
        for (MinesweeperGame game : List.of(
                MinesweeperGame.create(OPENED),
                MinesweeperGame.of(Board.create(BoardConfig.expert())),
                MinesweeperGame.of(Board.parse(".*.")))) {
            MinesweeperGame spy = MinesweeperGame.from(MinesJson.readSnapshot(MinesJson.write(game.snapshot())));
            game.step(MinesInput.RESTART);
            spy.step(MinesInput.RESTART);

            assertThat(spy.board().seed()).isPresent().isNotEqualTo(game.board().seed());
        }
    }

    @Test
    void aSeedThatAClientSendsIsIgnored() throws IOException {
        MinesweeperGame game = MinesweeperGame.create(OPENED);
        ObjectMapper mapper = new ObjectMapper();

        game.tick(0, MinesInput.restart(7));
        assertThat(game.board().seed()).isNotEqualTo(OptionalLong.of(7));
        assertThat(mapper.readValue("{\"action\": \"restart\", \"seed\": 7}", MinesInput.class))
                .isEqualTo(MinesInput.RESTART);
        assertThat(mapper.writeValueAsString(MinesInput.restart(7))).doesNotContain("7");
    }

    @Test
    void aSaveAndABoardFileKeepASeedThatHasYetToLayItsMines() {
        MinesweeperGame game = MinesweeperGame.create(BoardConfig.expert());
        game.step(MinesInput.RESTART);
        MinesweeperGame loaded = MinesweeperGame.from(MinesJson.readSnapshot(MinesJson.write(game.snapshot())));
        String board = MinesJson.write(game.board());
        game.step(FIRST);
        loaded.step(FIRST);

        assertThat(loaded.board()).isEqualTo(game.board());
        assertThat(MinesJson.readBoard(board).reveal(Cell.of(4, 4)).board()).isEqualTo(game.board());
        assertThatThrownBy(() -> MinesJson.readBoard(board.replaceFirst("\"seed\":[^,]*,", "")))
                .hasMessageStartingWith("seed: is missing");
    }

    @Test
    void theStepsThatAListenerHearsPlayTheSameBoardsAgain() {
        MinesweeperGame game = MinesweeperGame.create(OPENED);
        MinesSnapshot start = game.snapshot();
        List<MinesInput> heard = new ArrayList<>();
        game.addListener(heard::add);
        game.tick(0, MinesInput.RESTART);
        Fixtures.win(game, 100);
        var whole = Replay.of(start, heard, List.of(game.checksum()), game.outcome(), false, false);

        assertThat(MinesJson.readReplay(MinesJson.write(whole))
                        .verify(MinesweeperGame.create(OPENED))
                        .message())
                .startsWith("verified");
    }

    @Test
    void aHistoryGoesBackIntoADrawnBoard() {
        MinesweeperGame game = MinesweeperGame.create(OPENED);
        var history = History.start(game, 10);
        game.step(MinesInput.RESTART);
        Board second = game.board();
        game.step(MinesInput.RESTART);
        history.rewind(1);

        assertThat(game.board()).isEqualTo(second);
    }

    @Test
    void aReplayOfAReleaseWhoseConfigsAllHadSeedOneStillVerifies() {
        for (Board board : List.of(Board.create(OPENED), Board.create(BoardConfig.expert()), Board.parse(".*."))) {
            BoardConfig then = board.config().withSeed(1);
            MinesweeperGame game =
                    MinesweeperGame.of(board.seed().isPresent() ? Board.create(then) : board.withConfig(then));
            var recorder = Recorder.start(game);
            Fixtures.win(game, 100);

            assertThat(recorder.replay().verify(MinesweeperGame.of(board)).message())
                    .startsWith("verified");
        }
    }
}
