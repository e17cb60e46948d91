package dev.subsoil.mines;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.json.SavedGameShape;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.Resumed;
import dev.subsoil.core.replay.SavedGame;
import dev.subsoil.mines.view.PlayerView;
import java.nio.file.Path;

/**
 * Configs, boards, saves and replays as JSON. The same value gives the same bytes on every JVM, and whatever this
 * release writes, later ones read. Use {@link dev.subsoil.core.SaveFiles} to put the text on disk.
 *
 * <p>Every method throws {@link InvalidDataException}, with each problem's path, for text that is malformed, cut short,
 * past a limit, of another kind, from a newer release or at odds with itself, and for a value that could not be read
 * back. {@link BoardConfig}, {@link Board}, {@link MinesSnapshot}, {@link PlayerView} and the other values also work
 * as fields of your own classes under a plain {@code ObjectMapper}.
 */
public final class MinesJson {
    private MinesJson() {}

    /** Writes a config, indented for a person to edit. */
    public static String write(BoardConfig config) {
        return Json.pretty(Mapping.CONFIG, config);
    }

    /** Writes a board at any stage of play, with its mines if they are laid. */
    public static String write(Board board) {
        return Json.compact(Mapping.BOARD, board);
    }

    /** Writes a save that holds its recording. A recording that is too long for any file is left out. */
    public static String write(SavedGame<MinesInput, MinesSnapshot> save) {
        return savedGames().text(save);
    }

    /** Writes a save with no recording. */
    public static String write(MinesSnapshot snapshot) {
        return Json.compact(Mapping.SAVE, snapshot);
    }

    /** Writes a replay of up to 500,000 actions. */
    public static String write(Replay<MinesInput, MinesSnapshot> replay) {
        return Json.compact(Mapping.REPLAY, replay);
    }

    /** Writes what a player sees, for a client: {@code width}, {@code height}, {@code totalMines} and {@code tiles}. */
    public static String write(PlayerView view) {
        return Json.compact(Mapping.VIEW, view);
    }

    /**
     * Reads a config. It may have comments and trailing commas, and may say {@code "extends": "beginner"},
     * {@code "intermediate"} or {@code "expert"} and list only what differs.
     */
    public static BoardConfig readConfig(String json) {
        return Json.read(json, Mapping.CONFIG);
    }

    /**
     * Reads a config from a file, as {@link #readConfig(String)} does from text.
     *
     * @throws dev.subsoil.core.SubsoilException if the file cannot be read
     */
    public static BoardConfig readConfig(Path file) {
        return readConfig(SaveFiles.read(file));
    }

    /** Reads a board. */
    public static Board readBoard(String json) {
        return Json.read(json, Mapping.BOARD);
    }

    /** Reads a save, and makes its game, which goes on being recorded. */
    public static Resumed<MinesweeperGame, MinesInput, MinesSnapshot> resume(String json) {
        return readSave(json).resume(MinesweeperGame::from);
    }

    /** Reads a save, with its recording if it holds one. */
    public static SavedGame<MinesInput, MinesSnapshot> readSave(String json) {
        return Json.read(json, savedGames());
    }

    /** Reads the game in a save, and passes over its recording. */
    public static MinesSnapshot readSnapshot(String json) {
        return Json.read(json, Mapping.SAVE);
    }

    /** Reads a replay, or the recording in a save. Its claims mean nothing until {@link Replay#rank} has checked them. */
    public static Replay<MinesInput, MinesSnapshot> readReplay(String json) {
        return Json.read(json, savedGames().anyReplay());
    }

    /** Reads a view. */
    public static PlayerView readView(String json) {
        return Json.read(json, Mapping.VIEW);
    }

    private static SavedGameShape<MinesInput, MinesSnapshot> savedGames() {
        return new SavedGameShape<>(Mapping.SAVE, Mapping.REPLAY);
    }
}
