package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.text.Characters;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.FirstClick;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.solver.Grade;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Says what is wrong with a board's config. */
public final class ConfigCheck {
    private static final int LONGEST_MODE = 80;

    private ConfigCheck() {}

    public static BoardConfig requireValid(BoardConfig config) {
        Problems problems = new Problems();
        check(config, problems);
        problems.throwIfAny();
        return config;
    }

    public static void check(BoardConfig config, Problems problems) {
        Grid grid = gridOf(config, problems);
        boolean mined = grid != null && checkMines(grid, config.mineCount(), problems);
        if (grid == null && config.mineCount() < 1) {
            problems.add("mines", config.mineCount() + " is too few; a board takes at least 1");
        }
        // The size and the mines have had messages of their own, which name the board.
        Place at = Place.root(problems);
        new ConfigKeys().check(config.withShape().withWidth(1).withHeight(1).withMines(OptionalInt.empty()), at);
        if (grid != null && mined) {
            checkBbbv(config, grid, at.key("minBbbv"), at.key("maxBbbv"));
            config.start().ifPresent(start -> checkStart(config, grid, start, problems));
        }
        if (at.key("minGrade").isSound() && at.key("maxGrade").isSound()) {
            checkGrades(config, problems);
        }
        config.mode().ifPresent(mode -> checkMode(mode, problems));
    }

    private static @Nullable Grid gridOf(BoardConfig config, Problems problems) {
        try {
            return new Grid(config.geometry());
        } catch (InvalidDataException refusal) {
            refusal.problems().forEach(problem -> problems.add(problem.path(), problem.message()));
            return null;
        }
    }

    private static void checkGrades(BoardConfig config, Problems problems) {
        if (config.minGrade().compareTo(config.maxGrade()) > 0) {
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
        String takes = " for a board of " + grid + ", which takes 1 to " + (grid.cellCount() - 1);
        if (grid.cellCount() == 1) {
            problems.add(
                    "mines",
                    "a board of " + grid + " has no room for both a mine and a safe cell. Use a larger board.");
        } else if (mines < 1) {
            problems.add("mines", mines + " is too few" + takes + ".");
        } else if (mines >= grid.cellCount()) {
            problems.add("mines", mines + " is too many" + takes + ". Use fewer mines or a larger board.");
        }
        return mines >= 1 && mines < grid.cellCount();
    }

    private static void checkBbbv(BoardConfig config, Grid grid, Place minBbbv, Place maxBbbv) {
        int safeCells = grid.cellCount() - config.mineCount();
        int least = config.minBbbv().orElse(1);
        int most = config.maxBbbv().orElse(least);
        if (minBbbv.isSound() && minBbbv.range(least, 1, safeCells) && maxBbbv.isSound() && least > most) {
            minBbbv.problem(least + " is above maxBbbv, which is " + most);
        }
    }

    private static void checkStart(BoardConfig config, Grid grid, Cell start, Problems problems) {
        if (!grid.contains(start.x(), start.y())) {
            problems.add("start", grid.outside(start.x(), start.y()));
        } else if (grid.isHole(grid.index(start))) {
            problems.add("start", start + " is a hole in the shape; it must be a cell");
        } else if (config.firstClick() == FirstClick.UNPROTECTED && !config.noGuess()) {
            problems.add("start", start + " could be a mine, since firstClick is \"unprotected\"; use safe or opening");
        } else if (config.mineCount() == grid.cellCount() - 1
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
        } else if (IntStream.range(0, mode.length()).anyMatch(index -> Characters.isLoneSurrogate(mode, index))) {
            problems.add(
                    "mode",
                    Words.quote(mode)
                            + " holds half of a surrogate pair, which a CSV file cannot store; add the other half or delete it");
        }
    }
}
