package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.solver.Grade;

/** Says what is wrong with a board's config. */
public final class RecipeCheck {
    public static final int MOST_LIVES = Grid.MAX_CELLS;
    public static final int LONGEST_MODE = 80;

    private RecipeCheck() {}

    public static Recipe requireValid(Recipe config) {
        Problems problems = new Problems();
        check(config, problems);
        problems.throwIfAny();
        return config;
    }

    public static void check(Recipe config, Problems problems) {
        if (Grid.checkSize(config.width(), config.height(), problems)) {
            if (checkMines(config.grid(), config.mineCount(), problems)) {
                checkBbbv(config, problems);
                config.start().ifPresent(start -> checkStart(config, start, problems));
            }
        } else if (config.mineCount() < 1) {
            problems.add("mines", config.mineCount() + " is too few; a board takes at least 1");
        }
        checkGrades(config, problems);
        problems.inRange("lives", config.lives(), 1, MOST_LIVES);
        config.mode().ifPresent(mode -> checkMode(mode, problems));
        if (config.rules() > Edition.NEWEST) {
            problems.add(
                    "rules", config.rules() + " is from a newer release; this one plays rules up to " + Edition.NEWEST);
        } else {
            problems.inRange("rules", config.rules(), 1, Edition.NEWEST);
        }
    }

    private static void checkGrades(Recipe config, Problems problems) {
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

    private static boolean checkMines(Grid grid, int mines, Problems problems) {
        String takes = " for a board of " + grid + ", which takes 1 to " + (grid.size() - 1);
        if (grid.size() == 1) {
            problems.add("mines", "a board of 1 x 1 has no room for both a mine and a safe cell. Use a larger board.");
        } else if (mines < 1) {
            problems.add("mines", mines + " is too few" + takes + ".");
        } else if (mines >= grid.size()) {
            problems.add("mines", mines + " is too many" + takes + ". Use fewer mines or a larger board.");
        }
        return mines >= 1 && mines < grid.size();
    }

    private static void checkBbbv(Recipe config, Problems problems) {
        int safeCells = config.grid().size() - config.mineCount();
        int least = config.minBbbv().orElse(1);
        int most = config.maxBbbv().orElse(Grid.MAX_CELLS);
        boolean leastFits = problems.inRange("minBbbv", least, 1, safeCells);
        if (problems.inRange("maxBbbv", most, 1, Grid.MAX_CELLS) && leastFits && least > most) {
            problems.add("minBbbv", least + " is above maxBbbv, which is " + most);
        }
    }

    private static void checkStart(Recipe config, Cell start, Problems problems) {
        if (!config.grid().contains(start.x(), start.y())) {
            problems.add("start", config.grid().outside(start.x(), start.y()));
        } else if (config.firstClick() == Protection.UNPROTECTED && !config.noGuess()) {
            problems.add("start", start + " could be a mine, since firstClick is \"unprotected\"; use safe or opening");
        } else if (config.mineCount() == config.grid().size() - 1
                || config.maxBbbv().orElse(2) == 1) {
            problems.add("start", "opening " + start + " would win the board, which takes only one reveal");
        }
    }

    private static void checkMode(String mode, Problems problems) {
        boolean oneLine = mode.chars().noneMatch(Character::isISOControl);
        if (mode.isEmpty() || mode.length() > LONGEST_MODE || !oneLine || !mode.equals(mode.trim())) {
            problems.add(
                    "mode",
                    Words.quote(mode) + " is not a name; it must be one line of 1 to " + LONGEST_MODE
                            + " characters, with no space at either end");
        }
    }
}
