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
import dev.subsoil.examples.mines.window.BoardKind;
import dev.subsoil.examples.mines.window.MinesShelf;
import dev.subsoil.examples.mines.window.MinesWindow;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.view.Tiling;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Minesweeper in the menu, at three sizes and with any of its rules. */
final class MinesGame implements MenuGame {
    static final Setting SIZE = Setting.of("Difficulty", "beginner", "intermediate", "expert");
    static final Setting BOARD = Setting.of("Board", "any", "today's daily");
    static final Setting GRID = Setting.of("Grid", "square", "hex");
    static final Setting EDGES = Setting.of("Edges", "flat", "wrapped");
    static final Setting NO_GUESS = Setting.of("No-guess", "off", "on");
    static final Setting GUESSING = Setting.of("Guessing", "luck", "fair", "strict");
    static final Setting LIVES = Setting.of("Lives", "1", "3", "5");

    private static final int LONGEST_HEADING = 21;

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
        return "Open every cell that holds no mine. A no-guess board can be solved by thought alone, and under fair guessing a forced guess is always safe.";
    }

    @Override
    public Setting difficulty() {
        return SIZE;
    }

    @Override
    public List<Setting> settings() {
        return List.of(BOARD, GRID, EDGES, NO_GUESS, GUESSING, LIVES);
    }

    /** The daily is the same for everybody. */
    @Override
    public boolean applies(Setting setting, Setup setup) {
        return setting.equals(BOARD) || !isDaily(setup);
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
        Records records =
                Records.read(shelf.saves(), this::describe, Optional.of(shelf.table(kind(setup))), MinesGame::describe);
        Folder.attempt(shelf::statistics, records.problems()::add);
        Optional<String> heading =
                records.table().map(name -> name.length() > LONGEST_HEADING ? setup.value(SIZE) + ", as set" : name);
        return new Records(records.saves(), heading, records.scores(), records.problems());
    }

    MinesWindow start(Setup setup, long seed) {
        BoardConfig config = kind(setup)
                .config()
                .withSeed(isDaily(setup) ? BoardKind.seedOf(LocalDate.now(ZoneId.systemDefault())) : seed);
        return kept(new MinesWindow(MinesweeperGame.create(config)), null);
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

    private static boolean isDaily(Setup setup) {
        return setup.index(BOARD) == 1;
    }

    private static BoardKind kind(Setup setup) {
        return isDaily(setup)
                ? BoardKind.daily(setup.value(SIZE))
                : new BoardKind(
                        setup.value(SIZE),
                        Tiling.values()[setup.index(GRID)],
                        setup.index(EDGES) == 1,
                        setup.index(NO_GUESS) == 1,
                        Guessing.values()[setup.index(GUESSING)],
                        Integer.parseInt(setup.value(LIVES)),
                        false);
    }

    private MinesWindow kept(MinesWindow window, @Nullable Path cameFrom) {
        Folder.attempt(shelf::statistics, shownInTheMenu -> {}).ifPresent(window::earlierResults);
        return window.withoutBossKey().keptOn(shelf, cameFrom);
    }

    private Records.Row describe(Path save) {
        MinesweeperGame game = MinesweeperGame.from(UserFiles.readText(save, MinesJson::readSnapshot));
        return new Records.Row(
                game.board().width() + " x " + game.board().height(),
                (game.config().grid() == Tiling.HEX ? "hex, " : "")
                        + (game.config().wrap() ? "wrapped, " : "") + game.minesLeft() + " to flag, at "
                        + game.elapsedMillis() / 1000 + " s",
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
