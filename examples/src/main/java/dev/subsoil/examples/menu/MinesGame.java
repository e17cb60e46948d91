package dev.subsoil.examples.menu;

import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.files.UserFiles;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.ScoreTable;
import dev.subsoil.examples.keeping.Sitting;
import dev.subsoil.examples.mines.art.Previews;
import dev.subsoil.examples.mines.commands.ViewCommand;
import dev.subsoil.examples.mines.window.MinesShelf;
import dev.subsoil.examples.mines.window.MinesWindow;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Minesweeper in the menu, on the three usual boards. */
final class MinesGame implements MenuGame {
    static final Setting SIZE = Setting.of("Difficulty", "beginner", "intermediate", "expert");

    private final MinesShelf shelf;

    MinesGame(MinesShelf shelf) {
        this.shelf = shelf;
    }

    @Override
    public String title() {
        return "Minesweeper";
    }

    @Override
    public String blurb() {
        return "Open every cell that holds no mine. When you are stuck, H gives a hint, E explains a cell and O shows the exact odds.";
    }

    @Override
    public Setting difficulty() {
        return SIZE;
    }

    @Override
    public void drawIcon(Pen pen) {
        pen.box(-38, -38, 76, 76, 14, 0x35605A);
        pen.line("M -10 -22 L -10 22 M -20 23 L 4 23", 5, 0xFFF6E8);
        pen.fill("M -8 -25 L 24 -11 L -8 3 Z", 0xFFC857);
    }

    @Override
    public void drawPreview(Picture picture) {
        Previews.minesweeper(picture.image());
    }

    @Override
    public Sitting play(Setup setup, long seed) {
        return start(setup, seed).sit();
    }

    @Override
    public Records records(Setup setup) {
        Records records = Records.read(shelf.saves(), this::describe, shelf.table(config(setup)), MinesGame::describe);
        Folder.attempt(shelf::statistics, records.problems()::add);
        return records;
    }

    MinesWindow start(Setup setup, long seed) {
        return kept(new MinesWindow(MinesweeperGame.create(config(setup).withSeed(seed))), null);
    }

    MinesWindow resume(Path save) {
        return kept(MinesWindow.load(save), save);
    }

    /** Returns the board that a replay ends on. Those of earlier releases run on through every board of a sitting. */
    static Replay<MinesInput, MinesSnapshot> lastBoard(Replay<MinesInput, MinesSnapshot> replay) {
        MinesweeperGame game = MinesweeperGame.from(replay.start());
        try (Recorder<MinesInput, MinesSnapshot> recorder = Recorder.start(game)) {
            replay.inputs().forEach(game::step);
            return recorder.replay();
        }
    }

    private static BoardConfig config(Setup setup) {
        return Objects.requireNonNull(MinesShelf.RANKED.get(setup.value(SIZE)));
    }

    private MinesWindow kept(MinesWindow window, @Nullable Path cameFrom) {
        Folder.attempt(shelf::statistics, shownInTheMenu -> {}).ifPresent(window::earlierResults);
        return window.keptOn(shelf, cameFrom);
    }

    private Records.Row describe(Path save) {
        MinesweeperGame game = MinesweeperGame.from(UserFiles.readText(save, MinesJson::readSnapshot));
        return new Records.Row(
                game.board().width() + " x " + game.board().height(),
                game.minesLeft() + " to flag, at " + game.elapsedMillis() / 1000 + " s",
                Folder.writtenAt(save),
                () -> resume(save).sit());
    }

    private static Records.Row describe(ScoreTable.Score<MinesInput, MinesSnapshot> score) {
        Replay<MinesInput, MinesSnapshot> win = lastBoard(score.replay());
        return new Records.Row(
                String.format(Locale.ROOT, "%.2f s", score.value() / 1000.0),
                Records.marked(score, "seed " + win.start().board().seed().orElse(0)),
                Folder.writtenAt(score.file()),
                () -> Sitting.of(onClosed -> ViewCommand.open(win, onClosed), Optional.empty()));
    }
}
