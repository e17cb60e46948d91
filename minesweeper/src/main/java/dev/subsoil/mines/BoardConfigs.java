package dev.subsoil.mines;

import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.solver.Grade;

/** Says what is wrong with a board's config. */
final class BoardConfigs {
    static final int NEWEST_RULES = 1;

    private BoardConfigs() {}

    static BoardConfig requireValid(BoardConfig config) {
        Problems problems = new Problems();
        check(config, problems);
        problems.throwIfAny();
        return config;
    }

    static void check(BoardConfig config, Problems problems) {
        if (Grid.checkSize(config.width(), config.height(), problems)) {
            checkMines(new Grid(config.width(), config.height()), config.mineCount(), problems);
        } else if (config.mineCount() < 1) {
            problems.add("mines", config.mineCount() + " is too few; a board takes at least 1");
        }
        checkGrades(config, problems);
        if (config.rules() > NEWEST_RULES) {
            problems.add(
                    "rules", config.rules() + " is from a newer release; this one plays rules up to " + NEWEST_RULES);
        } else {
            problems.inRange("rules", config.rules(), 1, NEWEST_RULES);
        }
    }

    private static void checkGrades(BoardConfig config, Problems problems) {
        if (config.maxGrade() == Grade.GUESS) {
            problems.add("maxGrade", "\"guess\" is no deduction; it must be single, pair, region or mine-count");
        } else if (config.minGrade().compareTo(config.maxGrade()) > 0) {
            problems.add(
                    "minGrade",
                    Words.quote(Words.of(config.minGrade())) + " is above maxGrade, which is "
                            + Words.quote(Words.of(config.maxGrade())));
        } else if (!config.noGuess() && (config.minGrade() != Grade.SINGLE || config.maxGrade() != Grade.MINE_COUNT)) {
            problems.add(
                    "noGuess",
                    "false contradicts minGrade and maxGrade, which apply only to no-guess boards; set it to true");
        }
    }

    private static void checkMines(Grid grid, int mines, Problems problems) {
        String takes = " for a board of " + grid + ", which takes 1 to " + (grid.size() - 1);
        if (grid.size() == 1) {
            problems.add("mines", "a board of 1 x 1 has no room for both a mine and a safe cell. Use a larger board.");
        } else if (mines < 1) {
            problems.add("mines", mines + " is too few" + takes + ".");
        } else if (mines >= grid.size()) {
            problems.add("mines", mines + " is too many" + takes + ". Use fewer mines or a larger board.");
        }
    }
}
