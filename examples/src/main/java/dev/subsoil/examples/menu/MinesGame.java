package dev.subsoil.examples.menu;

import dev.subsoil.core.Outcome;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.examples.dig.Games;
import dev.subsoil.examples.dig.art.Pen;
import dev.subsoil.examples.dig.art.Picture;
import dev.subsoil.examples.files.Recordings;
import dev.subsoil.examples.mines.art.Previews;
import dev.subsoil.examples.mines.commands.ViewCommand;
import dev.subsoil.examples.mines.window.MinesWindow;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Minesweeper in the menu, on the three usual boards. */
final class MinesGame implements MenuGame, ScoreTable.Scoring<MinesInput, MinesSnapshot> {
    private final Saves saves;
    private final ScoreTable<MinesInput, MinesSnapshot> scores;
    private final Path statistics;

    MinesGame(Folder folder) {
        this.saves = new Saves(folder.within("saves"));
        this.scores = new ScoreTable<>(folder.within("scores"), this);
        this.statistics = folder.path().resolve("statistics.csv");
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
    public List<String> levels() {
        return List.of("beginner", "intermediate", "expert");
    }

    @Override
    public int usualLevel() {
        return 0;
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
    public Sitting play(String level, long seed) {
        return open(new MinesWindow(newGame(level, seed)), null, new Tidings());
    }

    @Override
    public Records records(String level) {
        List<String> problems = new ArrayList<>();
        List<Records.Row> saved = saves.newest(List.of(), this::describe, problems::add);
        List<Records.Row> best = scores.best(level, problems::add).stream()
                .map(MinesGame::describe)
                .toList();
        Folder.attempt(this::storedResults, problems::add);
        return new Records(saved, best, problems, true);
    }

    @Override
    public Replay<MinesInput, MinesSnapshot> read(String json) {
        return MinesJson.readReplay(json);
    }

    @Override
    public String write(Replay<MinesInput, MinesSnapshot> replay) {
        return MinesJson.write(replay);
    }

    @Override
    public MinesweeperGame trusted(String level, MinesSnapshot start) {
        return newGame(level, start.config().seed().orElseThrow());
    }

    /** A win with a hint, an undo or a second try at a known board is no score. */
    @Override
    public boolean counts(Outcome outcome) {
        return List.of("won", "won-after-restart", "won-paused").contains(outcome.status());
    }

    @Override
    public Comparator<Long> bestFirst() {
        return Comparator.naturalOrder();
    }

    static MinesweeperGame newGame(String level, long seed) {
        BoardConfig config = switch (level) {
            case "beginner" -> BoardConfig.beginner();
            case "intermediate" -> BoardConfig.intermediate();
            default -> BoardConfig.expert();
        };
        return MinesweeperGame.create(config.withSeed(seed));
    }

    /** Ranks a board that has been won or lost, if it counts. */
    void finish(Replay<MinesInput, MinesSnapshot> replay, Tidings tidings) {
        if (counts(replay.outcome())) {
            tidings.attempt(() -> tidings.news().add(scores.offer(replay)));
        }
    }

    /** Saves a board that is under way, paused, and adds the sitting to the statistics. */
    Tidings leave(MinesWindow window, @Nullable Path cameFrom, Tidings tidings) {
        MinesweeperGame game = window.game();
        tidings.attempt(() -> {
            if (game.status() == BoardStatus.PLAYING) {
                game.step(MinesInput.PAUSE);
                saves.add(MinesJson.write(game.snapshot()), () -> MinesJson.write(window.replay()));
                tidings.news().add("Your game is saved.");
            }
            if (cameFrom != null && tidings.problems().isEmpty()) {
                saves.retire(cameFrom);
            }
        });
        Statistics sitting =
                game.statistics().dated(LocalDate.now(ZoneId.systemDefault()).toString());
        if (!sitting.results().isEmpty()) {
            tidings.attempt(() ->
                    SaveFiles.write(statistics, storedResults().plus(sitting).toCsv()));
        }
        return tidings;
    }

    private Sitting resume(Path save) {
        Tidings tidings = new Tidings();
        MinesweeperGame game = MinesweeperGame.from(Games.read(save, MinesJson::readSnapshot));
        return open(
                new MinesWindow(game, Recordings.resume(game, save, MinesJson::readReplay, tidings.news()::add)),
                save,
                tidings);
    }

    private Sitting open(MinesWindow window, @Nullable Path cameFrom, Tidings tidings) {
        Folder.attempt(this::storedResults, shownInTheMenu -> {}).ifPresent(window::earlierResults);
        window.onBoardFinished(replay -> finish(replay, tidings));
        return new Sitting(Sitting.unkept(window::open).closed(), () -> leave(window, cameFrom, tidings));
    }

    private Statistics storedResults() {
        return Files.exists(statistics) ? Games.read(statistics, Statistics::parseCsv) : Statistics.EMPTY;
    }

    private Records.Row describe(Path save) {
        MinesweeperGame game = MinesweeperGame.from(Games.read(save, MinesJson::readSnapshot));
        return new Records.Row(
                game.board().width() + " x " + game.board().height(),
                game.minesLeft() + " to flag, at " + game.elapsedMillis() / 1000 + " s",
                Folder.writtenAt(save),
                () -> resume(save));
    }

    private static Records.Row describe(ScoreTable.Score<MinesInput, MinesSnapshot> score) {
        boolean paused = false;
        for (MinesInput input : score.replay().inputs()) {
            paused = input.action() == MinesInput.Action.PAUSE
                    || (paused && input.action() != MinesInput.Action.RESTART);
        }
        return new Records.Row(
                String.format(Locale.ROOT, "%.2f s", score.value() / 1000.0),
                "seed " + score.replay().start().config().seed().orElseThrow() + (paused ? ", paused" : ""),
                Folder.writtenAt(score.file()),
                () -> Sitting.unkept(onClosed -> ViewCommand.open(score.file(), onClosed)));
    }
}
