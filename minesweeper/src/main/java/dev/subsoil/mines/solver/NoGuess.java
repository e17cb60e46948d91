package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.noguess.NoGuessBoards;
import dev.subsoil.mines.view.Geometry;
import java.util.List;

/** Lays mines so that a board can be finished from its first cell by deduction alone. */
public final class NoGuess {
    private NoGuess() {}

    /**
     * Returns the mines, in reading order, of a board that needs no guess. The first cell is a zero wherever the mines
     * leave room for one. The same arguments always give the same board, but boards are not all equally likely.
     *
     * @param first the cell that is revealed first
     * @param hardest the hardest deduction that the board may need; {@link Grade#MINE_COUNT} allows them all
     * @throws dev.subsoil.core.InvalidDataException for a size past the limit, a mine count that is not from 1 to one less than the
     *     cells, or a {@code hardest} of {@link Grade#GUESS}
     * @throws IllegalArgumentException if {@code first} is outside the board
     * @throws NoGuessException if no such board is found within a fixed amount of work
     */
    public static List<Cell> generate(int width, int height, int mines, Cell first, long seed, Grade hardest) {
        return generate(Geometry.of(width, height), mines, first, seed, Grade.SINGLE, hardest);
    }

    /**
     * Returns the mines of a no-guess board of any geometry whose {@linkplain Solver#difficulty difficulty} is from
     * {@code easiest} to {@code hardest}. It throws as the shorter form does, and refuses grades that are out of order
     * and a first cell that is a hole.
     */
    public static List<Cell> generate(
            Geometry geometry, int mines, Cell first, long seed, Grade easiest, Grade hardest) {
        Grid grid = new Grid(geometry);
        Problems problems = new Problems();
        problems.inRange("mines", mines, 1, grid.cellCount() - 1);
        if (hardest.compareTo(Grade.MINE_COUNT) > 0) {
            problems.add("hardest", "\"guess\" is no deduction; it must be single, pair, region or mine-count");
        } else if (easiest.compareTo(hardest) > 0) {
            problems.add(
                    "easiest",
                    Words.quote(Words.of(easiest)) + " is above hardest, which is " + Words.quote(Words.of(hardest)));
        }
        problems.throwIfAny();
        return NoGuessBoards.generate(grid, mines, grid.index(first), seed, easiest, hardest, work -> {});
    }
}
