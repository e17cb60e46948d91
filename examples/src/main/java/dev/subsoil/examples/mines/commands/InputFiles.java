package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Playback;
import dev.subsoil.examples.files.UserFiles;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.MinesweeperGame;
import dev.subsoil.mines.format.MinesFile;
import dev.subsoil.mines.format.MouseReplay;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the files that the commands are given, whatever their kind, and names the file in a refusal. */
final class InputFiles {
    /** A Tatham game ID, or a link that holds one, given in place of a file. Nothing is fetched. */
    private static final Pattern PASTED_ID = Pattern.compile("https?:.*#.*|\\d+x\\d+[an\\d]*:.*");

    private InputFiles() {}

    static MinesFile read(Path file) {
        return read(file, null);
    }

    static MinesFile read(Path file, @Nullable Integer totalMines) {
        Function<byte[], MinesFile> reader =
                content -> totalMines == null ? MinesFile.read(content) : MinesFile.read(content, totalMines);
        return PASTED_ID.matcher(file.toString()).matches() && !Files.exists(file)
                ? UserFiles.read(file, file.toString().getBytes(StandardCharsets.UTF_8), reader)
                : UserFiles.read(file, reader);
    }

    /** Returns each board of a file that holds several, or else the one thing that it holds. */
    static List<MinesFile> parts(MinesFile content) {
        return content instanceof MinesFile.OfSeveral several ? several.parts() : List.of(content);
    }

    /** Returns the board as a file leaves it: for a replay, after its last move. */
    static Board board(Path file, MinesFile content) {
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
        throw wrongKind(file, content, "a layout, a save or a replay");
    }

    /** Returns the board that a file's game begins on. */
    static Board startingBoard(Path file, MinesFile content) {
        Board board = board(file, content);
        return content instanceof MinesFile.OfBoard ? board : board.covered();
    }

    static SubsoilException wrongKind(Path file, MinesFile content, String wanted) {
        if (content instanceof MinesFile.OfSeveral several) {
            return new SubsoilException(
                    file + " holds " + several.parts().size() + " boards; name a file that holds only " + wanted);
        }
        String kind = "a replay";
        if (content instanceof MinesFile.OfBoard) {
            kind = "a layout";
        } else if (content instanceof MinesFile.OfPosition) {
            kind = "a position, with no layout";
        } else if (content instanceof MinesFile.OfConfig) {
            kind = "a config";
        } else if (content instanceof MinesFile.OfSave) {
            kind = "a saved game";
        }
        return new SubsoilException(file + " holds " + kind + "; name " + wanted);
    }
}
