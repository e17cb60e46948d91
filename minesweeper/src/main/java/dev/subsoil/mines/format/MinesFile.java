package dev.subsoil.mines.format;

import dev.subsoil.core.replay.Replay;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.view.PlayerView;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What a minesweeper file holds, recognised from its content and never from its name. Later releases may add kinds.
 *
 * <pre>{@code
 * if (MinesFile.read(SaveFiles.readBytes(path)) instanceof MinesFile.OfBoard file) {
 *     play(file.board());
 * }
 * }</pre>
 */
public sealed interface MinesFile
        permits MinesFile.OfBoard,
                MinesFile.OfPosition,
                MinesFile.OfConfig,
                MinesFile.OfSave,
                MinesFile.OfReplay,
                MinesFile.OfSeveral,
                MouseReplay {
    /**
     * A text layout, an MBF or {@code .board} file, a Tatham game ID or save, or a board's JSON.
     *
     * @param board the board as the file leaves it
     */
    record OfBoard(Board board) implements MinesFile {}

    /**
     * A {@code .mine} file, or a view as text or JSON.
     *
     * @param view the position
     */
    record OfPosition(PlayerView view) implements MinesFile {}

    /**
     * A JSON config.
     *
     * @param config the config, which is valid
     */
    record OfConfig(BoardConfig config) implements MinesFile {}

    /**
     * A saved game.
     *
     * @param snapshot the game
     * @param recording the replay that led to it, if the save holds one; it is not yet verified
     */
    record OfSave(MinesSnapshot snapshot, Optional<Replay<MinesInput, MinesSnapshot>> recording) implements MinesFile {}

    /**
     * A replay that this library recorded. Other programs' replays are a {@link MouseReplay}.
     *
     * @param replay the replay, not yet verified
     */
    record OfReplay(Replay<MinesInput, MinesSnapshot> replay) implements MinesFile {
        @Override
        public Optional<Replay<MinesInput, MinesSnapshot>> recording() {
            return Optional.of(replay);
        }
    }

    /**
     * A text with one board or position after another.
     *
     * @param parts each of them, in order; all are valid
     */
    record OfSeveral(List<MinesFile> parts) implements MinesFile {
        /** Makes a list of boards. */
        public OfSeveral {
            parts = parts instanceof TextParts ? parts : List.copyOf(parts);
        }
    }

    /** Returns this library's own replay, whether the file is one or is a save that holds one. */
    default Optional<Replay<MinesInput, MinesSnapshot>> recording() {
        return Optional.empty();
    }

    /**
     * Reads a file of any kind. Text may be in UTF-8, UTF-16, UTF-32 or a one-byte code page.
     *
     * @throws dev.subsoil.core.InvalidDataException if the kind is unknown, or the file is malformed, cut short or over 32 MB
     */
    static MinesFile read(byte[] content) {
        return FileRecognizer.read(content, OptionalInt.empty());
    }

    /** Reads as {@link #read(byte[])} does, with the mine total that a view's plain text does not hold. */
    static MinesFile read(byte[] content, int totalMines) {
        return FileRecognizer.read(content, OptionalInt.of(totalMines));
    }
}
