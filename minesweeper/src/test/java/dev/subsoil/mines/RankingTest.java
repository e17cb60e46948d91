package dev.subsoil.mines;

import static dev.subsoil.core.Objection.ASSISTED;
import static dev.subsoil.core.Objection.LOST;
import static dev.subsoil.core.Objection.OTHER_BOARD;
import static dev.subsoil.core.Objection.OWN_SEED;
import static dev.subsoil.core.Objection.PAUSED;
import static dev.subsoil.core.Objection.RETRIED;
import static dev.subsoil.core.Objection.REWOUND;
import static dev.subsoil.core.Objection.TOO_FAST;
import static dev.subsoil.core.Objection.UNFINISHED;
import static dev.subsoil.core.Objection.UNVERIFIED;
import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Objection;
import dev.subsoil.core.replay.History;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RankingTest {
    private static final BoardConfig ANY = BoardConfig.intermediate().withStart(Cell.of(8, 8));
    private static final BoardConfig DAILY = ANY.withSeed(20_812).withMode("daily");

    private static Replay<MinesInput, MinesSnapshot> sent(MinesweeperGame game, Consumer<MinesweeperGame> play) {
        var recorder = Recorder.start(game);
        play.accept(game);
        return MinesJson.readReplay(MinesJson.write(recorder.replay()));
    }

    private static Replay<MinesInput, MinesSnapshot> winAfter(BoardConfig config, MinesInput... first) {
        return sent(MinesweeperGame.create(config), game -> {
            List.of(first).forEach(game::step);
            Fixtures.win(game, 300);
        });
    }

    private static Set<Objection> objections(BoardConfig trusted, Replay<MinesInput, MinesSnapshot> replay) {
        return replay.rank(MinesweeperGame.create(trusted)).objections();
    }

    private static GameResult lastRow(MinesweeperGame game) {
        List<GameResult> rows = game.statistics().results();
        return rows.get(rows.size() - 1);
    }

    @Test
    void aCleanWinIsRankedWithItsTime() {
        var replay = winAfter(DAILY);

        assertThat(replay.rank(MinesweeperGame.create(DAILY)).score()).hasValue(300L * (replay.length() - 1));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void eachBlemishIsNamed(int edition) {
        BoardConfig daily = DAILY.withRules(edition);
        MinesInput begin = MinesInput.toggleFlag(Board.create(daily).mines().get(0));

        assertThat(objections(daily, winAfter(daily, MinesInput.HINT))).containsOnly(ASSISTED);
        assertThat(objections(daily, winAfter(daily, begin, MinesInput.UNDO))).containsOnly(ASSISTED);
        assertThat(objections(daily, winAfter(daily, begin, MinesInput.PAUSE, MinesInput.RESUME)))
                .containsOnly(PAUSED);
        assertThat(objections(daily, winAfter(daily, begin, MinesInput.RETRY))).containsOnly(RETRIED);
        assertThat(objections(daily, winAfter(daily, MinesInput.RESTART))).containsOnly(OTHER_BOARD);
        assertThat(objections(daily, sent(MinesweeperGame.create(daily), Fixtures::lose)))
                .contains(LOST);
        assertThat(objections(daily, sent(MinesweeperGame.create(daily), game -> game.step(begin))))
                .contains(UNFINISHED);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 39, 40, 100})
    void aWinAtOverTwentyFiveRevealsASecondIsTooFast(int millisApart) {
        var replay = sent(MinesweeperGame.create(DAILY), game -> Fixtures.win(game, millisApart));

        assertThat(objections(DAILY, replay).contains(TOO_FAST)).isEqualTo(millisApart < 40);
    }

    @Test
    void aConfigWithNoSeedRanksEachBoardThatWasDrawnButNoneThatWasChosen() {
        for (BoardConfig config : List.of(ANY, BoardConfig.expert())) {
            assertThat(objections(config, winAfter(config))).isEmpty();
            assertThat(objections(config, winAfter(config, MinesInput.RESTART, MinesInput.RESTART)))
                    .isEmpty();
            assertThat(objections(config, winAfter(config.withSeed(5)))).containsOnly(OWN_SEED);
            assertThat(winAfter(config.withSeed(5))
                            .rank(MinesweeperGame.create(config), OWN_SEED)
                            .isRanked())
                    .isTrue();
        }
    }

    @Test
    void aConfigWithASeedRanksOnlyThatSeedUnlessTheHostAllowsOthers() {
        var drawn = winAfter(ANY);

        assertThat(objections(ANY.withSeed(drawn.start().board().seed()), drawn))
                .isEmpty();
        assertThat(objections(ANY.withSeed(5), drawn)).isNotEmpty();
        assertThat(drawn.rank(MinesweeperGame.create(ANY.withSeed(5)), OWN_SEED).isRanked())
                .isTrue();
    }

    @Test
    void noLayoutIsTakenFromAReplay() {
        Board easy = Board.of(
                16,
                16,
                IntStream.range(0, 40).mapToObj(i -> Cell.of(i % 16, i / 16)).toList());
        Board claimed = Board.create(BoardConfig.intermediate())
                .reveal(Cell.of(8, 8))
                .board()
                .covered();
        for (Board board : List.of(easy, claimed)) {
            var replay = sent(MinesweeperGame.of(board), game -> Fixtures.win(game, 300));

            assertThat(objections(BoardConfig.intermediate(), replay)).contains(UNVERIFIED);
        }
    }

    @Test
    void aBoardAfterASuppliedOneIsNotTheTrustedBoard() {
        Board puzzle = Board.parse(".*.*.");
        var replay = sent(MinesweeperGame.of(puzzle), game -> {
            game.step(MinesInput.RESTART);
            Fixtures.win(game, 300);
        });

        assertThat(replay.rank(MinesweeperGame.of(puzzle)).objections())
                .contains(OTHER_BOARD)
                .doesNotContain(UNVERIFIED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"rewind", "restore", "resume"})
    void aLostDailyThatIsTakenBackGivesNoCleanWin(String how) {
        MinesweeperGame game = MinesweeperGame.create(DAILY);
        var recorder = Recorder.start(game);
        var history = History.start(game, 10);
        MinesSnapshot before = game.snapshot();
        Fixtures.lose(game);
        switch (how) {
            case "rewind" -> history.rewind(1);
            case "restore" -> game.restore(before);
            default -> {
                game = MinesweeperGame.from(before);
                recorder = Recorder.resume(game, recorder.replay());
            }
        }
        var next = MinesJson.resume(MinesJson.write(recorder.save()));
        Fixtures.win(next.game(), 300);

        assertThat(objections(DAILY, next.recorder().replay())).containsOnly(REWOUND);
        assertThat(lastRow(next.game())).matches(row -> row.success() && !row.isCleanWin());
        assertThat(MinesJson.readSnapshot(MinesJson.write(next.game().snapshot())))
                .isEqualTo(next.game().snapshot());
    }

    @Test
    void aRestoreFromBeforeAMineMarksTheRowWithNoRecorderToo() {
        MinesweeperGame game = MinesweeperGame.create(DAILY);
        MinesSnapshot before = game.snapshot();
        Fixtures.lose(game);
        game.restore(before);
        Fixtures.win(game, 300);

        assertThat(lastRow(game).isCleanWin()).isFalse();
    }

    @Test
    void aRewindMarksEachSeededBoardThatWasSeenAndNoOther() {
        MinesweeperGame game = MinesweeperGame.create(ANY.withSeed(3));
        var history = History.start(game, 10);
        game.step(MinesInput.RESTART);
        Fixtures.lose(game);
        history.rewind(2);
        for (int board = 0; board < 3; board++) {
            Fixtures.win(game, 300);
            game.step(MinesInput.RESTART);
        }

        assertThat(game.statistics().results()).map(GameResult::isCleanWin).containsExactly(false, false, true);
    }

    @Test
    void onlyTheBoardThatTheSeedStandsForIsTheDaily() {
        MinesweeperGame daily = MinesweeperGame.create(DAILY);
        MinesweeperGame endless = MinesweeperGame.create(ANY.withMode("zen"));
        for (MinesweeperGame game : List.of(daily, endless, daily, endless)) {
            Fixtures.win(game, 300);
            game.step(MinesInput.RESTART);
        }

        assertThat(daily.statistics().results()).map(GameResult::mode).containsExactly("daily", "intermediate opened");
        assertThat(endless.statistics().results()).map(GameResult::mode).containsExactly("zen", "zen");
    }
}
