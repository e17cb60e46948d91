package dev.subsoil.dig;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.json.SavedGameShape;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Resumed;
import dev.subsoil.core.replay.SavedGame;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.config.ConfigCheck;
import dev.subsoil.dig.internal.config.file.ConfigFile;
import dev.subsoil.dig.internal.config.file.ConfigReader;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.state.DigState;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * Reads and writes saves, replays and configs. The text is the same on every JVM. A reader checks everything, and
 * refuses with an {@link dev.subsoil.core.InvalidDataException} that lists each problem with its path and line. To put the text in a
 * file, use {@link dev.subsoil.core.SaveFiles}.
 */
public final class DigJson {
    private DigJson() {}

    /** Writes a save that holds its recording, on one line. A recording that is too long for any file is left out. */
    public static String write(SavedGame<DigInput, DigSnapshot> save) {
        return savedGames().text(save);
    }

    /** Writes a save with no recording, on one line. It holds its config, so it loads with nothing else. */
    public static String write(DigSnapshot snapshot) {
        return Json.compact(SaveShapes.SAVE, snapshot);
    }

    /**
     * Writes a config in full, laid out for editing.
     *
     * @throws dev.subsoil.core.InvalidDataException if it cannot be played, and so could not be read again
     */
    public static String write(DigCombatConfig config) {
        return Json.pretty(ConfigFile.FILE, config);
    }

    /** Writes a replay on one line. */
    public static String write(Replay<DigInput, DigSnapshot> replay) {
        return Json.compact(SaveShapes.REPLAY, replay);
    }

    /** Writes an event on one line, for a log: its {@code kind}, its {@code step} and its fields. */
    public static String write(DigEvent event) {
        return Json.compact(Json.TREE, Databind.MAPPER.valueToTree(event));
    }

    /** Writes a state on one line, for a log or for a client that only draws. No game can be made from it. */
    public static String write(DigState state) {
        return Json.compact(Json.TREE, Databind.MAPPER.valueToTree(state));
    }

    /** Reads a save, and makes its game, which goes on being recorded. */
    public static Resumed<DigCombat, DigInput, DigSnapshot> resume(String json) {
        return resume(json, List.of());
    }

    /** Does what {@link #resume(String)} does, with a host's own rules. */
    public static Resumed<DigCombat, DigInput, DigSnapshot> resume(String json, List<? extends DigRule> rules) {
        return readSave(json).resume(snapshot -> DigCombat.from(snapshot, rules));
    }

    /** Reads a save, with its recording if it holds one. */
    public static SavedGame<DigInput, DigSnapshot> readSave(String json) {
        return Json.read(json, savedGames());
    }

    /** Reads the game in a save, and passes over its recording. */
    public static DigSnapshot readSnapshot(String json) {
        return Json.read(json, SaveShapes.SAVE);
    }

    /**
     * Reads a config. It may have comments and trailing commas, and with {@code "extends"} and a preset's name it need
     * list only what differs.
     */
    public static DigCombatConfig readConfig(String json) {
        return ConfigReader.read(json, ConfigCheck::check);
    }

    /** Reads a config, and checks it against a host's rules too, so that a missing rule or a bad setting gets its line. */
    public static DigCombatConfig readConfig(String json, List<? extends DigRule> rules) {
        return ConfigReader.read(json, checkWith(rules));
    }

    /**
     * Reads a config from a file. Here {@code "extends"} may also name another file, relative to the one that it stands
     * in, so give this only files that you trust. The path of each problem begins with the file that is at fault, as in
     * {@code base.json: player.speed}.
     *
     * @throws dev.subsoil.core.SubsoilException if the file cannot be read
     */
    public static DigCombatConfig readConfig(Path file) {
        return ConfigReader.read(file, unused -> {}, ConfigCheck::check);
    }

    /** Reads a config as {@link #readConfig(Path)} does, and checks it against a host's rules too. */
    public static DigCombatConfig readConfig(Path file, List<? extends DigRule> rules) {
        return readConfig(file, rules, unused -> {});
    }

    /**
     * Reads a config as {@link #readConfig(Path, List)} does, and tells a listener of each file before opening it. So a
     * host that reloads on a change learns which files to watch, even if one is refused.
     */
    public static DigCombatConfig readConfig(Path file, List<? extends DigRule> rules, Consumer<Path> onFile) {
        return ConfigReader.read(file, onFile, checkWith(rules));
    }

    private static BiConsumer<DigCombatConfig, Problems> checkWith(List<? extends DigRule> rules) {
        return (config, problems) -> {
            ConfigCheck.check(config, problems);
            if (problems.isEmpty()) {
                Features.of(config, rules, problems);
            }
        };
    }

    /** Reads a replay, or the recording in a save. Its claims mean nothing until {@link Replay#rank} has checked them. */
    public static Replay<DigInput, DigSnapshot> readReplay(String json) {
        return Json.read(json, savedGames().anyReplay());
    }

    private static SavedGameShape<DigInput, DigSnapshot> savedGames() {
        return new SavedGameShape<>(SaveShapes.SAVE, SaveShapes.REPLAY);
    }

    /** A mapper is slow to make, and only events and states need one. */
    private static final class Databind {
        static final ObjectMapper MAPPER = new ObjectMapper();
    }
}
