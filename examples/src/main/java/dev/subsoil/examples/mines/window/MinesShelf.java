package dev.subsoil.examples.mines.window;

import dev.subsoil.core.Objection;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.examples.files.UserFiles;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Saves;
import dev.subsoil.examples.keeping.ScoreTable;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.Statistics;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Minesweeper's saves, best times and statistics, which the menu and {@code play} share. */
public final class MinesShelf implements ScoreTable.Scoring<MinesInput, MinesSnapshot> {
    private final Folder home;
    private final Path statistics;

    private MinesShelf(Folder home) {
        this.home = home;
        this.statistics = home.path().resolve("statistics.csv");
    }

    /** Returns the shelf within the player's data folder. */
    public static MinesShelf in(Folder data) {
        return new MinesShelf(data.within("minesweeper"));
    }

    public Saves saves() {
        return new Saves(home, List.of());
    }

    public ScoreTable<MinesInput, MinesSnapshot> table(BoardKind kind) {
        return new ScoreTable<>(home, kind.name(), this, (start, olderEdition) -> {
            BoardConfig config = kind.configLike(start.config());
            return MinesweeperGame.create(config.withRules(olderEdition.orElse(config.rules())));
        });
    }

    /** Returns the table for the board in play, if it has one. Of a daily's boards, only the day's own does. */
    Optional<ScoreTable<MinesInput, MinesSnapshot>> table(MinesweeperGame game) {
        return BoardKind.of(game.config())
                .filter(kind -> !kind.daily()
                        || game.board().seed().equals(game.config().seed()))
                .map(this::table);
    }

    /** Returns the results of every sitting so far. */
    public Statistics statistics() {
        return Files.exists(statistics) ? UserFiles.readText(statistics, Statistics::parseCsv) : Statistics.EMPTY;
    }

    /** Adds results under today's date. Those that are there already are not counted again. */
    void add(Statistics results) {
        Statistics before = statistics();
        String table = before.plus(
                        results.dated(LocalDate.now(ZoneId.systemDefault()).toString()))
                .toCsv();
        if (!table.equals(before.toCsv())) {
            SaveFiles.write(statistics, table);
        }
    }

    Tries tries() {
        return new Tries(home.path().resolve("tries.txt"));
    }

    @Override
    public Replay<MinesInput, MinesSnapshot> read(String json) {
        return MinesJson.readReplay(json);
    }

    @Override
    public String write(Replay<MinesInput, MinesSnapshot> replay) {
        return MinesJson.write(replay);
    }

    /** To leave a board is to pause it, which the table marks. The player chooses the seed, and so any board. */
    @Override
    public Set<Objection> allowed() {
        return Set.of(Objection.PAUSED, Objection.OWN_SEED, Objection.OTHER_BOARD);
    }

    @Override
    public Comparator<Long> bestFirst() {
        return Comparator.naturalOrder();
    }
}
