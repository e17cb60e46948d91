package dev.subsoil.examples.menu;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.examples.mines.window.MinesWindow;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MinesGameTest {
    private static final Cell MIDDLE = Cell.of(4, 4);

    @TempDir
    Path folder;

    private MinesGame menu;
    private final Tidings tidings = new Tidings();

    @BeforeEach
    void makeTheGame() {
        menu = new MinesGame(new Folder(folder));
    }

    @Test
    void theQuickestWinStandsFirstAndAPauseIsMarked() {
        MinesWindow window = begun();
        window.game().step(MinesInput.PAUSE);
        window.game().step(MinesInput.RESUME);
        win(window, 9000);
        window.game().step(MinesInput.RESTART);
        window.game().step(MinesInput.reveal(MIDDLE));
        win(window, 4500);

        assertThat(menu.records("beginner").scores())
                .map(row -> row.heading() + ", " + row.detail())
                .containsExactly("4.50 s, seed 8", "9.00 s, seed 8, paused");
    }

    @Test
    void aWinWithAHintIsNoScoreButIsInTheStatistics() {
        MinesWindow window = begun();
        window.game().step(MinesInput.HINT);
        win(window, 1000);
        menu.leave(window, null, tidings);

        assertThat(window.game().status()).isEqualTo(BoardStatus.WON);
        assertThat(menu.records("beginner").scores()).isEmpty();
        assertThat(Statistics.parseCsv(SaveFiles.read(folder.resolve("statistics.csv")))
                        .results())
                .hasSize(1);
    }

    @Test
    void aBoardThatIsLeftIsSavedWithItsClockStopped() {
        menu.leave(begun(), null, tidings);

        Path save = new Folder(folder.resolve("saves"))
                .files(tidings.problems()::add)
                .get(0);
        assertThat(MinesweeperGame.from(MinesJson.readSnapshot(SaveFiles.read(save)))
                        .isPaused())
                .isTrue();
        assertThat(menu.records("expert").saves()).map(Records.Row::heading).containsExactly("9 x 9");
    }

    @Test
    void damagedStatisticsAreReportedAndNotOverwritten() {
        Path statistics = folder.resolve("statistics.csv");
        SaveFiles.write(statistics, "not, a\ntable");
        MinesWindow window = begun();
        win(window, 1000);

        assertThat(menu.leave(window, null, tidings).problems())
                .singleElement()
                .asString()
                .contains("statistics.csv");
        assertThat(statistics).hasContent("not, a\ntable");
        assertThat(menu.records("beginner").scores()).hasSize(1);
    }

    private static MinesWindow begun() {
        MinesWindow window = new MinesWindow(MinesGame.newGame("beginner", 8));
        window.game().step(MinesInput.reveal(MIDDLE));
        return window;
    }

    private void win(MinesWindow window, int millis) {
        MinesweeperGame game = window.game();
        game.step(MinesInput.NONE.after(millis));
        for (int index = 0; index < 81; index++) {
            MinesInput reveal = MinesInput.reveal(Cell.of(index % 9, index / 9));
            MinesweeperGame trial = game.copy();
            trial.step(reveal);
            if (trial.status() != BoardStatus.LOST) {
                game.step(reveal);
            }
        }
        menu.finish(window.replay(), tidings);
    }
}
