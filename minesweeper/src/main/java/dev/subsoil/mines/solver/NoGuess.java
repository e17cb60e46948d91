package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.logic.Frame;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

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
        return generate(width, height, mines, first, seed, Grade.SINGLE, hardest);
    }

    /**
     * Returns the mines of a no-guess board whose {@linkplain Solver#difficulty difficulty} is from {@code easiest} to
     * {@code hardest}. It throws as the shorter form does, and refuses grades that are out of order.
     */
    public static List<Cell> generate(
            int width, int height, int mines, Cell first, long seed, Grade easiest, Grade hardest) {
        return generate(width, height, mines, first, seed, easiest, hardest, work -> {});
    }

    /**
     * Does what the form without a meter does, and tells the meter what the search cost, whether or not it found a board.
     * The cost is in the units of {@link dev.subsoil.core.Simulation#workDone}, so a server can ration its searches.
     */
    public static List<Cell> generate(
            int width, int height, int mines, Cell first, long seed, Grade easiest, Grade hardest, LongConsumer meter) {
        Grid grid = Grid.checked(width, height);
        Problems problems = new Problems();
        problems.inRange("mines", mines, 1, grid.size() - 1);
        if (hardest.compareTo(Grade.MINE_COUNT) > 0) {
            problems.add("hardest", "\"guess\" is no deduction; it must be single, pair, region or mine-count");
        } else if (easiest.compareTo(hardest) > 0) {
            problems.add(
                    "easiest",
                    Words.quote(Words.of(easiest)) + " is above hardest, which is " + Words.quote(Words.of(hardest)));
        }
        problems.throwIfAny();
        Frame frame = new Frame(grid);
        Generator generator = new Generator(frame, mines, frame.index(first), Rng.seeded(seed), hardest);
        Optional<List<Cell>> found = generator.generate(easiest);
        meter.accept(generator.work());
        return found.orElseThrow(() -> new NoGuessException("found no board of " + grid + " with "
                + Sentences.count(mines, "mine") + " that can be finished from " + first
                + " without a guess"
                + (easiest == Grade.SINGLE
                        ? ". Use fewer mines"
                        : " and needs the grade " + Words.of(easiest)
                                + ". Use a lower least grade, another number of mines")
                + ", a larger board"
                + (hardest == Grade.MINE_COUNT ? "" : ", a harder grade") + " or another first cell."));
    }
}
