package dev.subsoil.mines.internal.rules;

import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.internal.grid.Outline;

/** The three standard sizes. */
public enum Level {
    BEGINNER(9, 9, 10),
    INTERMEDIATE(16, 16, 40),
    EXPERT(30, 16, 99);

    private final int width;
    private final int height;
    private final int mines;

    Level(int width, int height, int mines) {
        this.width = width;
        this.height = height;
        this.mines = mines;
    }

    public BoardConfig config() {
        return BoardConfig.of(width, height, mines);
    }

    boolean fits(BoardConfig config) {
        return config.width() == width
                && config.height() == height
                && config.mineCount() == mines
                && Outline.holesIn(config.shape()) == 0;
    }
}
