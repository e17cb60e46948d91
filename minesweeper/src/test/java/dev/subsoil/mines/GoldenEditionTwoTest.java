package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Verdict;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Files of release 1.1.0, which every later release must go on reading and playing alike. They are never regenerated. */
class GoldenEditionTwoTest {
    static final List<String> GAMES = List.of("plain", "daily", "lives", "small");

    private static String file(String name) {
        return Fixtures.resource("golden/1.1.0/" + name).strip();
    }

    private static Replay<MinesInput, MinesSnapshot> replay(String game) {
        return MinesJson.readReplay(file(game + "-replay.json"));
    }

    private static MinesweeperGame newGame(String game) {
        return MinesweeperGame.create(MinesJson.readConfig(file(game + "-config.json")));
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void theReplayVerifiesAgainstItsConfig(String game) {
        Verdict verdict = replay(game).verify(newGame(game));
        assertThat(verdict.isVerified()).as(verdict.message()).isTrue();
        assertThat(verdict.edition()).isEqualTo(2);
    }

    @ParameterizedTest
    @FieldSource("GAMES")
    void theSaveAndItsRecordingResumeAndPlayOnToTheEndOfTheReplay(String name) {
        MinesweeperGame game = MinesweeperGame.from(MinesJson.readSnapshot(file(name + "-save.json")));
        assertThat(MinesJson.write(game.snapshot())).isEqualTo(file(name + "-save.json"));
        var recorder = Recorder.resume(game, MinesJson.readReplay(file(name + "-so-far.json")));
        assertThat(MinesJson.write(recorder.replay())).isEqualTo(file(name + "-so-far.json"));
        replay(name).inputs().stream().skip(game.stepCount()).forEach(game::step);
        assertThat(replay(name).checksums()).endsWith(game.checksum());
        Verdict verdict = recorder.replay().verify(newGame(name));
        assertThat(verdict.isVerified()).as(verdict.message()).isTrue();
        assertThat(verdict.outcome()).isEqualTo(replay(name).outcome());
    }

    @Test
    void theReplaysUseEveryAction() {
        Set<MinesInput.Action> used = EnumSet.noneOf(MinesInput.Action.class);
        GAMES.forEach(game -> replay(game).inputs().forEach(input -> used.add(input.action())));
        assertThat(used).containsExactly(MinesInput.Action.values());
    }

    /** If a row's identity changed, a player's stored record would count that game twice. */
    @Test
    void theStatisticsOpenAndTheSameGamesAddNothingToThem() {
        Statistics stored = Statistics.parseCsv(file("statistics.csv"));
        assertThat(stored.toCsv().strip()).isEqualTo(file("statistics.csv"));

        Statistics again = Statistics.parseCsv("""
                rows,columns,mines,success,time,bbbv,clicks,assisted
                9,9,10,true,12.5,14,20,false""");
        for (String name : GAMES) {
            MinesweeperGame game = newGame(name);
            replay(name).inputs().forEach(game::step);
            again = again.plus(game.statistics().dated("2026-12-26"));
        }
        // That release also counted the boards after a restart as the daily.
        assertThat(again.results().stream().map(row -> row.withMode("")))
                .isEqualTo(
                        stored.results().stream().map(row -> row.withMode("")).toList());
        assertThat(stored.plus(again).results()).hasSize(16);
    }

    @Test
    void aSuppliedLayoutWithASurvivedMineOpensAndPlaysOn() {
        MinesweeperGame game = MinesweeperGame.from(MinesJson.readSnapshot(file("survived-save.json")));
        assertThat(MinesJson.readBoard(file("survived-board.json"))).isEqualTo(game.board());
        assertThat(game.view().toText()).isEqualTo("!??\n?3?\n???");
        assertThat(game.lives()).isEqualTo(1);

        game.step(MinesInput.PAUSE);
        game.step(MinesInput.RESUME);
        List.of(Cell.of(1, 0), Cell.of(2, 1), Cell.of(0, 2)).forEach(cell -> game.step(MinesInput.reveal(cell)));
        assertThat(game.outcome().status()).isEqualTo("won-paused");
        assertThat(game.statistics().results().get(0).seed()).isEmpty();
    }
}
