package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.examples.files.UserFiles;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.MinesSnapshot;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.format.MouseReplay;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ITypeConverter;

/**
 * A file of any kind that a command is given, which names itself in a refusal. It stays text until it is read, since a
 * pasted game ID is no legal path on Windows.
 */
record InputFile(String name, FileSystem system) {
    static final String ANY_REPLAY = "A Subsoil, AVF, RMV, MVF, EVF or RAWVF replay, a save, or - for standard input.";

    /** A Tatham game ID, or a link that holds one, given in place of a file. Nothing is fetched. */
    private static final Pattern PASTED_ID = Pattern.compile("(?is)\\s*(<?https?:.*#|\\d+x\\d+[an\\d]*:).*");

    static final class Name implements ITypeConverter<InputFile> {
        @Override
        public InputFile convert(String name) {
            return new InputFile(name, FileSystems.getDefault());
        }
    }

    static InputFile of(Path file) {
        return new InputFile(file.toString(), file.getFileSystem());
    }

    /** Returns null for a name that no file can have. */
    @Nullable
    Path path() {
        try {
            return system.getPath(name);
        } catch (InvalidPathException illegal) {
            return null;
        }
    }

    MinesFile read() {
        return read(null);
    }

    MinesFile read(@Nullable Integer totalMines) {
        Function<byte[], MinesFile> reader =
                content -> totalMines == null ? MinesFile.read(content) : MinesFile.read(content, totalMines);
        Path file = path();
        if (PASTED_ID.matcher(name).matches() && (file == null || !Files.exists(file))) {
            return reader.apply(name.getBytes(StandardCharsets.UTF_8));
        } else if (file == null) {
            throw new SubsoilException(name + " is neither the name of a file nor a Tatham game ID");
        }
        return UserFiles.read(file, reader);
    }

    /** Returns our own replay, from its file or from a save. */
    Replay<MinesInput, MinesSnapshot> recording(MinesFile content) {
        return content.recording()
                .orElseThrow(() -> wrongKind(content, "a replay, or a save that holds its recording"));
    }

    @Override
    public String toString() {
        return name;
    }

    /** Returns each board of a file that holds several, or else the one thing that it holds. */
    static List<MinesFile> parts(MinesFile content) {
        return content instanceof MinesFile.OfSeveral several ? several.parts() : List.of(content);
    }

    /** Returns the board as a file leaves it: for a replay, after its last move. */
    Board board(MinesFile content) {
        if (content instanceof MinesFile.OfBoard layout) {
            return layout.board();
        } else if (content instanceof MinesFile.OfSave save) {
            return save.snapshot().board();
        } else if (content instanceof MouseReplay replay) {
            return replay.end();
        } else if (content instanceof MinesFile.OfReplay recording) {
            var playback = Playback.of(recording.replay(), MinesweeperGame::from);
            playback.seek(playback.length());
            return playback.game().board();
        }
        throw wrongKind(content, "a layout, a save or a replay");
    }

    /** Returns the board that a file's game begins on. */
    Board startingBoard(MinesFile content) {
        Board board = board(content);
        return content instanceof MinesFile.OfBoard ? board : board.covered();
    }

    SubsoilException wrongKind(MinesFile content, String wanted) {
        if (content instanceof MinesFile.OfSeveral several) {
            return new SubsoilException(
                    name + " holds " + several.parts().size() + " boards; name a file that holds only " + wanted);
        }
        String kind = "a replay";
        if (content instanceof MinesFile.OfBoard) {
            kind = "a layout";
        } else if (content instanceof MinesFile.OfPosition) {
            kind = "a position, with no layout";
        } else if (content instanceof MinesFile.OfConfig) {
            kind = "a config";
        } else if (content instanceof MinesFile.OfSave) {
            kind = content.recording().isPresent() ? "a saved game" : "a saved game with no recording";
        }
        return new SubsoilException(name + " holds " + kind + "; name " + wanted);
    }
}
