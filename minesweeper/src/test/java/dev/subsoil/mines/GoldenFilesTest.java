package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.mines.solver.Grade;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Files of version 1, which every release must go on reading and playing alike. They are never regenerated. */
class GoldenFilesTest {
    static BoardConfig config(String name) {
        return switch (name) {
            case "beginner" ->
                BoardConfig.beginner().withSeed(11).withQuestionMarks(true).withFirstClick(FirstClick.UNPROTECTED);
            case "intermediate" -> BoardConfig.intermediate().withSeed(-12);
            case "expert" -> BoardConfig.expert().withSeed(Long.MAX_VALUE).withFirstClick(FirstClick.OPENING);
            default -> BoardConfig.expert().withSeed(14).withNoGuess(true);
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"beginner", "intermediate", "expert", "no-guess"})
    void theSaveFromHalfWayPlaysOnToTheEndOfTheReplay(String name) {
        String save = Fixtures.resource("golden/" + name + "-save.json").strip();
        String recording = Fixtures.resource("golden/" + name + "-replay.json").strip();
        Replay<MinesInput, MinesSnapshot> replay = MinesJson.readReplay(recording);
        Verdict verdict = replay.verify(MinesweeperGame.create(config(name).withRules(1)));
        assertThat(verdict.isVerified()).as(verdict.message()).isTrue();

        MinesweeperGame game = MinesweeperGame.from(MinesJson.readSnapshot(save));
        var playback = Playback.of(replay, MinesweeperGame::from);
        playback.seek((int) game.stepCount());
        assertThat(MinesJson.write(game.snapshot())).isEqualTo(save);
        assertThat(withoutIds(playback.game().snapshot())).isEqualTo(save);
        assertThat(MinesJson.write(replay)).isEqualTo(recording);
        IntStream.range(playback.position(), replay.length())
                .mapToObj(replay.inputs()::get)
                .forEach(game::step);
        playback.seek(replay.length());
        assertThat(withoutIds(game.snapshot()))
                .isEqualTo(withoutIds(playback.game().snapshot()));
    }

    /** An undo now gives a row of the first edition an identity, which that release did not store. */
    private static String withoutIds(MinesSnapshot snapshot) {
        return MinesJson.write(snapshot).replaceAll(",\"id\":\"\\w+\"", "");
    }

    @Test
    void aSeedStillLaysTheSameBoardOfAGrade() {
        Board stored = MinesJson.readBoard(Fixtures.resource("golden/graded-board.json"));
        assertThat(stored.config().minGrade()).isEqualTo(Grade.REGION);
        assertThat(Board.create(stored.config()).reveal(Cell.of(4, 4)).board()).isEqualTo(stored);
    }

    @Test
    void aBoardFileOpens() {
        Board board = MinesJson.readBoard(Fixtures.resource("golden/board.json"));
        assertThat(board.toLayoutText()).isEqualTo(".*.\n...");
        assertThat(board.view().toText()).isEqualTo("1FQ\n???");
        assertThat(board.chord(Cell.of(0, 0)).board().view().toText()).isEqualTo("1FQ\n11?");
    }
}
