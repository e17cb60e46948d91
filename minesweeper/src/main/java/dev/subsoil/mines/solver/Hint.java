package dev.subsoil.mines.solver;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.subsoil.core.Cell;
import java.util.List;

/**
 * A cell to open, with the reason for it. Lists of cells are in reading order.
 *
 * @param reason the hardest kind of argument that it takes
 * @param cell the cell to open: the first with a wrong flag, or else the first safe one, or the one to guess
 * @param risk the chance that {@code cell} is a mine, which is 0 except in a guess that luck decides
 * @param safe the hidden cells that the argument proves safe
 * @param mines the cells without a flag that it proves to be mines on the way
 * @param wrongFlags those of the safe cells that bear a flag
 * @param clues the numbers that the whole argument uses, beginning with those that the reason speaks of; none for a first move or a
 *     guess, and at times none for the mine count
 * @param minesToFind the mines on the board other than those that are shown, or have a flag and can be proved
 * @param sentence the argument in words, which is the sentences of its steps, joined
 * @param steps the argument step by step, to draw; there is at least one
 * @param stages the hint a little at a time, for a player who would rather find the cell; the last is the answer
 */
public record Hint(
        Reason reason,
        Cell cell,
        double risk,
        List<Cell> safe,
        List<Cell> mines,
        List<Cell> wrongFlags,
        List<Clue> clues,
        int minesToFind,
        String sentence,
        List<Explanation.Step> steps,
        List<Stage> stages) {
    /** Makes a hint that keeps its own copies of the lists. */
    public Hint {
        safe = List.copyOf(safe);
        mines = List.copyOf(mines);
        wrongFlags = List.copyOf(wrongFlags);
        clues = List.copyOf(clues);
        steps = List.copyOf(steps);
        stages = List.copyOf(stages);
    }

    /** Returns how hard this step is. */
    public Grade grade() {
        return reason.grade;
    }

    /** The kinds of argument. More may be added. */
    public enum Reason {
        /** Nothing is revealed yet, and the game guarantees this cell. A solver, which sees only a view, never says so. */
        FIRST_MOVE(Grade.SINGLE),
        /** The first clue has all its mines, so its other neighbours are safe. */
        NUMBER_SATISFIED(Grade.SINGLE),
        /**
         * The first of two clues needs more mines than the second by just the number of cells that it alone touches.
         * Those are mines, and the cells that the second alone touches are safe.
         */
        OVERLAP(Grade.PAIR),
        /** All the ways to satisfy the clues agree on these cells. */
        ALL_WAYS_AGREE(Grade.REGION),
        /** All the ways to satisfy the clues with exactly the mines that are left agree on these cells. */
        MINE_COUNT(Grade.MINE_COUNT),
        /** No cell is certainly safe. */
        NO_SAFE_CELL(Grade.GUESS),
        /** No safe cell was found within the work budget, and the risk is an estimate. */
        OVER_BUDGET(Grade.GUESS);

        private final Grade grade;

        Reason(Grade grade) {
            this.grade = grade;
        }
    }

    /**
     * One part of a hint. A deduction has all three kinds in order, a guess the last two, and a first move the answer.
     *
     * @param kind how much it gives away
     * @param text what to say
     * @param cells what to point at: numbers, or in the answer the cell to open
     */
    public record Stage(
            @JsonProperty("kind") Kind kind,
            @JsonProperty("text") String text,
            @JsonProperty("cells") List<Cell> cells) {
        /** Makes a stage that keeps its own copy of the list. */
        public Stage {
            cells = List.copyOf(cells);
        }

        /** The kinds of stage. */
        public enum Kind {
            /** Where to look. */
            @JsonProperty("where")
            WHERE,
            /** The idea that works there, without the cell that it leads to. */
            @JsonProperty("why")
            WHY,
            /** The cell, and the hint's whole {@linkplain Hint#sentence() text}. */
            @JsonProperty("answer")
            ANSWER
        }
    }

    /**
     * A revealed number, as an argument uses it.
     *
     * @param cell where it is
     * @param number what it shows
     * @param provenMines its neighbours that the argument may count as mines; a flag alone is no proof
     * @param undecided its hidden neighbours that are not yet settled
     */
    public record Clue(Cell cell, int number, List<Cell> provenMines, List<Cell> undecided) {
        /** Makes a clue that keeps its own copies of the lists. */
        public Clue {
            provenMines = List.copyOf(provenMines);
            undecided = List.copyOf(undecided);
        }

        /** Returns the number of mines among the undecided neighbours. */
        public int need() {
            return number - provenMines.size();
        }
    }
}
