package dev.subsoil.mines;

import dev.subsoil.core.internal.Problems;
import dev.subsoil.mines.grid.Grid;

/** Says what is wrong with a board's config. */
final class BoardConfigs {
    static final int NEWEST_RULES = 1;

    private BoardConfigs() {}

    static BoardConfig requireValid(BoardConfig config) {
        Problems problems = new Problems();
        check(config, "", problems);
        problems.throwIfAny();
        return config;
    }

    static void check(BoardConfig config, String prefix, Problems problems) {
        if (Grid.checkSize(config.width(), config.height(), prefix, problems)) {
            checkMines(new Grid(config.width(), config.height()), config.mineCount(), prefix + "mines", problems);
        } else if (config.mineCount() < 1) {
            problems.add(prefix + "mines", config.mineCount() + " is too few; a board takes at least 1");
        }
        if (config.rules() > NEWEST_RULES) {
            problems.add(
                    prefix + "rules",
                    config.rules() + " is from a newer release; this one plays rules up to " + NEWEST_RULES);
        } else {
            problems.inRange(prefix + "rules", config.rules(), 1, NEWEST_RULES);
        }
    }

    static void checkMines(Grid grid, int mines, String path, Problems problems) {
        String takes = " for a board of " + grid + ", which takes 1 to " + (grid.size() - 1);
        if (grid.size() == 1) {
            problems.add(path, "a board of 1 x 1 has no room for both a mine and a safe cell. Use a larger board.");
        } else if (mines < 1) {
            problems.add(path, mines + " mines are too few" + takes + ".");
        } else if (mines >= grid.size()) {
            problems.add(path, mines + " is too many" + takes + ". Use fewer mines or a larger board.");
        }
    }
}
