package dev.subsoil.mines.solver;

import com.fasterxml.jackson.annotation.JsonProperty;
import dev.subsoil.core.Cell;
import dev.subsoil.mines.solver.Hint.Clue;
import java.util.List;

/**
 * Why a cell is certainly safe or certainly a mine, as steps that a player can check one by one. Each step uses only
 * the numbers that it names, what earlier steps settled, and the mines that the player already has: those that are
 * shown, and those with a flag that can be proved right.
 *
 * @param cell the cell that is explained, which the last step settles
 * @param mine whether it is a mine
 * @param steps the steps, in order
 * @param text the steps' sentences as one paragraph
 */
public record Explanation(
        @JsonProperty("cell") Cell cell,
        @JsonProperty("mine") boolean mine,
        @JsonProperty("steps") List<Step> steps,
        @JsonProperty("text") String text) {
    /** Makes an explanation that keeps its own copy of the list. */
    public Explanation {
        steps = List.copyOf(steps);
    }

    /** The kinds of step. More may be added. */
    public enum Kind {
        /** Each clue has all its mines, so its other cells are safe. */
        @JsonProperty("number-satisfied")
        NUMBER_SATISFIED,
        /** Each clue has only just enough cells for its mines. */
        @JsonProperty("number-needs-all")
        NUMBER_NEEDS_ALL,
        /**
         * The other clues share cells with the first, and either put all its mines there, so that its other cells are
         * safe, or leave it so short that they are mines.
         */
        @JsonProperty("overlap")
        OVERLAP,
        /** The clues, which share no cell, leave none of the board's mines for the other cells, or one for each. */
        @JsonProperty("mine-count")
        MINE_COUNT,
        /** The step's one cell is supposed to be the opposite of what it will be shown to be. */
        @JsonProperty("supposition")
        SUPPOSITION,
        /** The first clue cannot be satisfied, by itself or together with the others. */
        @JsonProperty("contradiction")
        CONTRADICTION,
        /** The clues, which share no cell, cannot be satisfied with just the mines that are left. */
        @JsonProperty("wrong-mine-count")
        WRONG_MINE_COUNT,
        /** The latest supposition is withdrawn with all that followed from it, and its opposite holds. */
        @JsonProperty("refutation")
        REFUTATION,
        /** No proof was found within the work budget. The cell is certain all the same, since every layout agrees. */
        @JsonProperty("all-ways-agree")
        ALL_WAYS_AGREE,
        /**
         * Ends a hint whose argument is too long to read at once. It names the safe cell, and once the mines so far have
         * flags, the next hint goes on from them.
         */
        @JsonProperty("to-be-continued")
        TO_BE_CONTINUED,
        /** The one step of a hint that is a guess. It settles nothing. */
        @JsonProperty("guess")
        GUESS,
        /** The one step of a hint that names a first move which the game guarantees. */
        @JsonProperty("first-move")
        FIRST_MOVE
    }

    /**
     * One step. Lists of cells are in reading order.
     *
     * @param kind the kind of argument
     * @param depth how many suppositions are in force, its own included; at 0 its cells are facts
     * @param clues the numbers that it uses, as they stand just before it
     * @param safe the cells that it settles as safe
     * @param mines the cells that it settles as mines; no step settles both kinds, and a contradiction settles neither
     * @param pattern the players' name for the shape ({@code 1-1}, {@code 1-2}, {@code 1-2-1} or {@code 1-2-2-1}), or
     *     an empty string
     * @param sentence the step in words
     */
    public record Step(
            @JsonProperty("kind") Kind kind,
            @JsonProperty("depth") int depth,
            @JsonProperty("clues") List<Clue> clues,
            @JsonProperty("safe") List<Cell> safe,
            @JsonProperty("mines") List<Cell> mines,
            @JsonProperty("pattern") String pattern,
            @JsonProperty("sentence") String sentence) {
        /** Makes a step that keeps its own copies of the lists. */
        public Step {
            clues = List.copyOf(clues);
            safe = List.copyOf(safe);
            mines = List.copyOf(mines);
        }
    }
}
