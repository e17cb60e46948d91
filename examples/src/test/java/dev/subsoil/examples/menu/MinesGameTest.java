package dev.subsoil.examples.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Tidings;
import dev.subsoil.examples.mines.window.MinesShelf;
import dev.subsoil.examples.mines.window.MinesWindow;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Effort;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.Tile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Plays minesweeper as the menu does, without its window. */
class MinesGameTest {
    private static final MinesInput MIDDLE = MinesInput.reveal(Cell.of(4, 4));

    @TempDir
    Path data;

    private MinesShelf shelf;
    private MinesGame menu;

    @BeforeEach
    void makeTheGame() {
        shelf = MinesShelf.in(new Folder(data));
        menu = new MinesGame(shelf);
    }

    @Test
    void aBoardThatIsLeftKeepsItsTimeAndIsRankedAsPaused() {
        MinesWindow first = begun(8);
        first.game().tick(6, MinesInput.NONE);
        assertThat(leave(first).headline()).isEqualTo("Your game is saved.");

        MinesWindow second = menu.resume(saves().get(0));
        second.game().tick(100, MinesInput.NONE);
        assertThat(second.game().elapsedMillis()).isEqualTo(6000);
        second.play(MinesInput.RESUME);
        finish(second, 3, BoardStatus.WON);

        assertThat(scores()).containsExactly("9.00 s, paused, seed 8");
        assertThat(saves()).isEmpty();
    }

    @Test
    void theSecondBoardOfASittingIsRankedAndShownAsItself() {
        MinesWindow window = begun(8);
        finish(window, 9, BoardStatus.WON);
        window.play(MinesInput.RESTART);
        window.play(MIDDLE);
        long seed = window.game().board().seed().orElseThrow();
        finish(window, 4.5, BoardStatus.WON);

        assertThat(seed).isNotEqualTo(8);
        assertThat(scores()).containsExactly("4.50 s, seed " + seed, "9.00 s, seed 8");
    }

    @Test
    void aScoreThatRunsOnThroughSeveralBoardsIsShownFromItsLast() {
        MinesweeperGame game = begun(8).game();
        MinesSnapshot start = game.snapshot();
        List<MinesInput> inputs = List.of(MinesInput.RESTART, MIDDLE);
        inputs.forEach(game::step);

        Replay<MinesInput, MinesSnapshot> last =
                MinesGame.lastBoard(Replay.of(start, inputs, List.of(game.checksum()), game.outcome(), false, false));

        assertThat(last.inputs()).containsExactly(MIDDLE);
        assertThat(last.start().board().seed()).isEqualTo(game.board().seed());
    }

    @Test
    void aRestartOrARetryStoresTheBoardFirst() {
        MinesWindow first = begun(8);
        leave(first);
        MinesWindow second = menu.resume(saves().get(0));

        List.of(MinesInput.RESUME, MinesInput.RESTART, MIDDLE, MinesInput.RETRY).forEach(second::play);

        assertThat(leave(second).headline()).isEqualTo("2 games are saved.");
        assertThat(saves())
                .map(save -> MinesJson.readSnapshot(SaveFiles.read(save)).board())
                .hasSize(2)
                .contains(first.game().board());
    }

    @Test
    void aSeedThatWasLostOrLookedAtIsNotRanked() throws IOException {
        finish(begun(8), 1, BoardStatus.LOST);
        Files.delete(data.resolve("minesweeper/tries.txt")); // As in a folder of release 1.1.0.
        leave(begun(9));

        for (long seed : List.of(8, 9)) {
            MinesWindow again = begun(seed);
            finish(again, 9, BoardStatus.WON);
            assertThat(leave(again).news())
                    .containsExactly("That game is not ranked: the board had been tried before.");
        }
        assertThat(scores()).isEmpty();
    }

    @Test
    void aWinWithAHintIsNoScoreButIsInTheStatisticsAtOnce() {
        MinesWindow window = begun(8);
        window.play(MinesInput.HINT);
        finish(window, 9, BoardStatus.WON);

        assertThat(scores()).isEmpty();
        assertThat(shelf.statistics().results()).hasSize(1);
    }

    @Test
    void damagedStatisticsAreReportedAndNotOverwritten() {
        Path statistics = data.resolve("minesweeper/statistics.csv");
        SaveFiles.write(statistics, "not, a\ntable");
        MinesWindow window = begun(8);
        finish(window, 9, BoardStatus.WON);

        assertThat(leave(window).problems()).singleElement().asString().contains("statistics.csv");
        assertThat(statistics).hasContent("not, a\ntable");
        assertThat(scores()).hasSize(1);
    }

    @Test
    void everyKindOfBoardStartsWithAnOpeningAndHasATableOfItsOwn() {
        List<Setup> setups = List.of(Setup.USUAL);
        for (Setting setting : List.of(MinesGame.GRID, MinesGame.EDGES, MinesGame.NO_GUESS, MinesGame.GUESSING)) {
            setups = setups.stream()
                    .flatMap(setup -> setting.values().stream().map(value -> setup.with(setting, value)))
                    .toList();
        }
        for (int seed = 0; seed < setups.size(); seed++) {
            Setup setup = setups.get(seed).with(MinesGame.LIVES, seed % 3);
            MinesWindow window = menu.start(setup, seed);
            window.play(MIDDLE);
            assertThat(window.game().view().tile(4, 4)).isEqualTo(Tile.ZERO);
            solve(window);
            assertThat(menu.records(setup).scores()).hasSize(window.game().status() == BoardStatus.WON ? 1 : 0);
        }
        assertThat(shelf.statistics().byMode()).hasSize(24);
    }

    @Test
    void theDailyIsOneBoardWhateverTheSeedAndIsRankedOnce() {
        Setup daily = Setup.USUAL.with(MinesGame.BOARD, 1).with(MinesGame.SIZE, "intermediate");
        MinesWindow first = menu.start(daily, 1);
        MinesWindow second = menu.start(daily.with(MinesGame.GRID, "hex"), 2);
        assertThat(second.game().board()).isEqualTo(first.game().board());

        solve(first);
        first.play(MinesInput.RESTART);
        solve(first);
        solve(second);
        assertThat(menu.records(daily).scores()).hasSize(1);
        assertThat(shelf.statistics().byMode().get("daily intermediate").played())
                .isEqualTo(1);
    }

    private static void solve(MinesWindow window) {
        Solver solver = Solver.withEffort(Effort.LOW);
        while (!window.game().status().isOver()) {
            for (Cell cell : solver.nextMoves(window.game().view())) {
                window.game().tick(0.5, MinesInput.NONE);
                window.play(MinesInput.reveal(cell));
            }
        }
    }

    private MinesWindow begun(long seed) {
        MinesWindow window = menu.start(Setup.USUAL, seed);
        window.play(MIDDLE);
        return window;
    }

    /** Waits, and then reveals either every safe cell or a mine. */
    private static void finish(MinesWindow window, double seconds, BoardStatus end) {
        window.game().tick(seconds, MinesInput.NONE);
        for (int index = 0; index < 81 && !window.game().status().isOver(); index++) {
            MinesInput reveal = MinesInput.reveal(Cell.of(index % 9, index / 9));
            MinesweeperGame trial = window.game().copy();
            trial.step(reveal);
            if ((trial.status() == BoardStatus.LOST) == (end == BoardStatus.LOST)) {
                window.play(reveal);
            }
        }
        assertThat(window.game().status()).isEqualTo(end);
    }

    private static Tidings leave(MinesWindow window) {
        return window.keeper().orElseThrow().store();
    }

    private List<Path> saves() {
        return shelf.saves().newestFirst(problem -> {
            throw new AssertionError(problem);
        });
    }

    private List<String> scores() {
        return menu.records(Setup.USUAL).scores().stream()
                .map(row -> row.heading() + ", " + row.detail())
                .toList();
    }
}
