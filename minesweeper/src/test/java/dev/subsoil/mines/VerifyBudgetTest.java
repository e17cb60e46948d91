package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.mines.solver.Grade;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** A few bytes of a replay can ask for a whole board, so the verifier counts what they cost. */
class VerifyBudgetTest {
    private static final MinesInput REVEAL = MinesInput.reveal(Cell.of(1, 1));
    private static final BoardConfig NO_GUESS =
            BoardConfig.expert().withNoGuess(true).withSeed(1);
    private static final BoardConfig ONE_FLOOD = BoardConfig.of(100, 100, 2).withSeed(1);

    private record Loop(BoardConfig config, List<MinesInput> inputs) {
        /** It runs on across boards, as the replays of old releases and of strangers may. */
        Replay<MinesInput, MinesSnapshot> recorded(int times) {
            MinesweeperGame game = MinesweeperGame.create(config);
            MinesSnapshot start = game.snapshot();
            List<MinesInput> heard = new ArrayList<>();
            game.addListener(heard::add);
            for (int i = 0; i < times; i++) {
                inputs.forEach(game::step);
            }
            return Replay.of(start, heard, List.of(game.checksum()), game.outcome(), false, false);
        }
    }

    static Stream<Loop> costlyLoops() {
        BoardConfig impossible = BoardConfig.of(4, 4, 1).withNoGuess(true).withMinGrade(Grade.REGION);
        return Stream.of(
                new Loop(NO_GUESS, List.of(REVEAL, MinesInput.RESTART)),
                new Loop(NO_GUESS.withStart(Cell.of(4, 4)), List.of(MinesInput.RESTART)),
                new Loop(BoardConfig.expert().withMinBbbv(220).withSeed(1), List.of(REVEAL, MinesInput.RESTART)),
                new Loop(impossible, List.of(REVEAL)),
                new Loop(ONE_FLOOD, List.of(REVEAL, MinesInput.UNDO)),
                new Loop(ONE_FLOOD, List.of(REVEAL, MinesInput.RETRY)));
    }

    @ParameterizedTest
    @MethodSource("costlyLoops")
    void costlyStepsStopAtTheBudgetOfWork(Loop loop) {
        var replay = loop.recorded(15);
        MinesweeperGame trusted = MinesweeperGame.create(loop.config());

        Verdict verdict = replay.verify(trusted, 1000, 1000);

        assertThat(verdict.kind()).isEqualTo(Verdict.Kind.TOO_LONG);
        assertThat(verdict.playedSteps()).isLessThan(replay.length());
        assertThat(replay.verify(trusted, 1000, Long.MAX_VALUE).isVerified()).isTrue();
    }

    @Test
    void oneBoardIsLaidWhateverTheBudget() {
        var replay = new Loop(NO_GUESS, List.of(REVEAL)).recorded(1);

        assertThat(replay.verify(MinesweeperGame.create(NO_GUESS), 1, 0).isVerified())
                .isTrue();
    }

    @Test
    void aFloodOfManyChunksIsUndoneWhole() {
        MinesweeperGame game =
                MinesweeperGame.create(BoardConfig.of(200, 200, 400).withSeed(1));
        game.step(MinesInput.toggleFlag(Cell.of(150, 150)));
        String before = game.view().toText();
        game.step(REVEAL);
        assertThat(game.board().hiddenSafeCells()).isLessThan(10_000);

        game.step(MinesInput.UNDO);

        assertThat(game.view().toText()).isEqualTo(before);
    }
}
