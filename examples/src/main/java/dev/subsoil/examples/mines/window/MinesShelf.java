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
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Minesweeper's saves, best times and statistics, which the menu and {@code play} share. */
public final class MinesShelf implements ScoreTable.Scoring<MinesInput, MinesSnapshot> {
    /** The boards that have a table of best times, by its name. */
    public static final Map<String, BoardConfig> RANKED = Map.of(
            "beginner", BoardConfig.beginner(),
            "intermediate", BoardConfig.intermediate(),
            "expert", BoardConfig.expert());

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

    /** Returns the table of a config, whatever its seed and edition, if that is one of {@link #RANKED}. */
    public Optional<ScoreTable<MinesInput, MinesSnapshot>> table(BoardConfig config) {
        return RANKED.entrySet().stream()
                .filter(board -> board.getValue()
                        .withSeed(config.seed())
                        .withRules(config.rules())
                        .equals(config))
                .findFirst()
                .map(board -> table(board.getKey(), board.getValue()));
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

    private ScoreTable<MinesInput, MinesSnapshot> table(String name, BoardConfig config) {
        return new ScoreTable<>(
                home,
                name,
                this,
                (start, olderEdition) -> MinesweeperGame.create(config.withRules(olderEdition.orElse(config.rules()))));
    }
}
