package dev.subsoil.examples.mines.window;

import dev.subsoil.core.SaveFiles;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.mines.Board;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;

/**
 * A line for each time that the player has opened a board. A replay cannot show that its seed was played before, and the
 * statistics know nothing of a board that was left in a save.
 */
record Tries(Path file) {
    void add(Board board) {
        try {
            Files.createDirectories(file.toAbsolutePath().getParent());
            Files.writeString(file, line(board) + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException failure) {
            throw new SubsoilException(file + " cannot be written; check that you may write to its folder", failure);
        }
    }

    long count(Board board) {
        return Files.exists(file)
                ? SaveFiles.read(file).lines().filter(line(board)::equals).count()
                : 0;
    }

    /** One seed lays almost the same mines from any first click. */
    private static String line(Board board) {
        return board.width() + "x" + board.height() + ", " + board.mineCount() + " mines, seed "
                + board.seed().orElse(0);
    }
}
