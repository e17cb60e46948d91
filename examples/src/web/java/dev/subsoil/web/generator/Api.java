package dev.subsoil.web.generator;

import dev.subsoil.core.replay.History;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.SavedGame;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCombatApi;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.Stick;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.match.MatchGuest;
import dev.subsoil.dig.match.MatchHost;
import dev.subsoil.dig.preset.DigPresets;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesJson;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.solver.Search;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.solver.Wording;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.Placement;
import dev.subsoil.mines.view.PlayerView;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Names the calls of the package. All that they take and give is found from their Java types, so a new attribute, key
 * or event needs no line here.
 *
 * <p>A name with brackets is a method, with each overload whose arguments JavaScript can give. One without is a getter
 * or a constant, and {@code new()} is the constructor.
 */
final class Api {
    /** The keys that a file may leave out but the types require, since a host reads them. A config always has them. */
    static final Map<String, Set<String>> ALWAYS_THERE = Map.of(
            "DigCombatConfig",
            Set.of("field", "enemies", "weapon"),
            "DigRound",
            Set.of("enemies"),
            "NestDef",
            Set.of("summons"));

    /** The parts that a game gives whole, and of which a config may give any keys. */
    static final Set<String> WHOLE_OR_PARTIAL = Set.of("DigTimings", "DifficultyScale");

    /** The keys for which null is the usual way to say that a game has no such thing. */
    static final Set<String> NULL_FOR_NONE = Set.of("DigCombatConfig.weapon", "DigCombatConfig.extraLives");

    private static final String SIMULATION = "tick() step() drain() snapshot() restore() copy() checksum() from() "
            + "differenceFrom() config status stepCount outcome edition ";

    private static final String MATCH = "tick() receive() disconnected() leave() drain() drainGuessed() drainNotices() "
            + "replay() presence() setInputDelay() hasGame game alpha confirmed step confirmedStep status isOver end seat "
            + "roundTripSeconds markAssisted() MAX_PACKET_BYTES ";

    private static final String FILES = "write() resume() readSave() readSnapshot() readConfig() readReplay()";

    private Api() {}

    /** How JavaScript gets the members of a Java class. */
    enum Form {
        /** As a class whose instances stand for the Java objects. */
        CLASS,
        /** As the functions of an object that has the class's name. */
        NAMESPACE,
        /** As exports of the module itself. */
        TOP_LEVEL
    }

    record Export(Form form, Game game, Class<?> type, String members) {
        List<String> names() {
            return List.of(members.trim().split(" +"));
        }
    }

    static List<Export> exports() {
        List<Export> all = new ArrayList<>(dig());
        all.addAll(mines());
        for (Game game : Game.values()) {
            all.addAll(recording(game));
        }
        return all;
    }

    private static List<Export> dig() {
        String presets = "saltglowPreset() rootboundPreset() deepMinePreset() digDugPreset() mrDoPreset() "
                + "generateDigRound() ";
        return List.of(
                new Export(Form.TOP_LEVEL, Game.DIG, DigCombat.class, "createDigCombat() digCombat()"),
                new Export(
                        Form.TOP_LEVEL,
                        Game.DIG,
                        DigPresets.class,
                        presets + "digDugRounds() digDugEnemies() mrDoScene() mrDoEnemies() digDifficulty() "
                                + "roundMarkers() DIG_DIFFICULTY DIG_DUG_VEGETABLES DIG_DUG_COLS DIG_DUG_ROWS "
                                + "MR_DO_COLS MR_DO_ROWS"),
                new Export(Form.NAMESPACE, Game.DIG, DigJson.class, FILES),
                dig(
                        DigCombat.class,
                        "new() " + SIMULATION + "reset() upgrade() roundIndex() state field alpha scale timings "
                                + "roundDef remaining seatCount commands STEPS_PER_SECOND"),
                dig(DigCombatApi.class, presets + "createDigCombat()"),
                dig(
                        Excavation.class,
                        "cols rows subdivisions objects items revision terrain() stratum() isDug() isJoined() "
                                + "earthKind() digFactor() object() changedSince() toText()"),
                dig(Stick.class, "new() direction()"),
                dig(MatchHost.class, MATCH + "open() knows() start() endAt()"),
                dig(MatchGuest.class, MATCH + "join()"));
    }

    private static List<Export> mines() {
        return List.of(
                new Export(Form.NAMESPACE, Game.MINES, BoardConfig.class, "beginner() intermediate() expert()"),
                new Export(Form.NAMESPACE, Game.MINES, MinesJson.class, FILES + " readBoard() readView()"),
                new Export(Form.NAMESPACE, Game.MINES, Solver.class, "probabilities() hint() explain() bestMove()"),
                mines(
                        MinesweeperGame.class,
                        SIMULATION + "create() of() hint() searchHint() explain() probabilities() view board minesLeft "
                                + "lives elapsedMillis elapsedText clicks isPaused isAssisted isRetry canUndo canRedo"),
                mines(
                        Board.class,
                        "parse() of() view status config seed geometry mineCount isLaid mines toLayoutText()"),
                mines(PlayerView.class, "parse() geometry width height totalMines tile() changesSince() toText()"),
                mines(
                        Geometry.class,
                        "of() ofShape() withTiling() withWrap() width height tiling wraps cells contains() neighbors() "
                                + "resolve() placed() fitted()"),
                mines(Placement.class, "cellWidth width height center() outline() cellAt() placeAt()"),
                mines(Probabilities.class, "at() isExact safeCells mineCells safestCell"),
                mines(Search.class, "advance() finish() result() isDone"),
                mines(Wording.class, "english() german() name()"));
    }

    private static List<Export> recording(Game game) {
        return List.of(
                new Export(
                        Form.CLASS,
                        game,
                        Recorder.class,
                        "start() resume() replay() save() drainFinished() markAssisted() markRewound() close()"),
                new Export(Form.CLASS, game, SavedGame.class, "snapshot recording resume()"),
                new Export(
                        Form.CLASS,
                        game,
                        Replay.class,
                        "rank() verify() start length outcome startsFromSave wasRewound wasAssisted"),
                new Export(Form.CLASS, game, Playback.class, "of() tick() step() seek() game position length alpha"),
                new Export(
                        Form.CLASS,
                        game,
                        History.class,
                        "start() rewind() resimulate() resimulateFrom() close() size"));
    }

    private static Export dig(Class<?> type, String members) {
        return new Export(Form.CLASS, Game.DIG, type, members);
    }

    private static Export mines(Class<?> type, String members) {
        return new Export(Form.CLASS, Game.MINES, type, members);
    }
}
