package dev.subsoil.examples.mines.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.examples.keeping.Tidings;
import dev.subsoil.examples.mines.window.MinesWindow;
import dev.subsoil.examples.mines.window.Summary;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesweeperGame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** The flags of {@code play minesweeper}, as far as they go without a display. */
class SittingTest {
    @TempDir
    Path folder;

    private final Tidings tidings = new Tidings();

    private static MinesWindow won(int millis) {
        MinesWindow window =
                new MinesWindow(MinesweeperGame.create(BoardConfig.of(3, 3, 7).withSeed(millis)));
        window.game().step(MinesInput.reveal(Cell.of(0, 0)));
        Board board = window.game().board();
        board.geometry().cells().stream()
                .filter(cell -> !board.isMine(cell) && !board.isRevealed(cell))
                .forEach(cell -> window.game().step(MinesInput.reveal(cell).after(millis)));
        return window;
    }

    private SittingFiles files() {
        return CommandLine.populateCommand(
                new SittingFiles(), "--csv=" + folder.resolve("record.csv"), "--save=" + folder.resolve("save.json"));
    }

    @Test
    void eachSittingAddsItsGamesOnce() {
        files().write(won(3000), tidings);
        files().write(won(2000), tidings);
        files().write(won(2000), tidings);
        assertThat(files().storedResults().results()).map(GameResult::millis).containsExactly(3000L, 2000L);
        assertThat(Summary.of(won(2500).game(), files().storedResults()).standing())
                .endsWith("Your best is 2.0 s, and you have won 3 in a row.");
    }

    @Test
    void aFileThatIsNoRecordIsLeftAloneAndTheGameIsStillSaved() throws IOException {
        Files.writeString(folder.resolve("record.csv"), "milk, eggs");
        files().write(won(1), tidings);
        assertThat(tidings.problems()).singleElement().asString().contains("record.csv: no line is a header");
        assertThat(folder.resolve("record.csv")).hasContent("milk, eggs");
        assertThat(folder.resolve("save.json")).exists();
    }
}
