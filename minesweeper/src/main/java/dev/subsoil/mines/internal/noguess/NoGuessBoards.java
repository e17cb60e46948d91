package dev.subsoil.mines.internal.noguess;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.solver.Grade;
import dev.subsoil.mines.solver.NoGuessException;
import java.util.List;
import java.util.Optional;
import java.util.function.LongConsumer;

/** The search for a no-guess board, for arguments that have been checked. */
public final class NoGuessBoards {
    private NoGuessBoards() {}

    /**
     * Returns the mines in reading order.
     *
     * @param first the grid's number for the cell that is revealed first
     * @param meter is told what the search cost, in the units of {@code Simulation.workDone}, even if it fails
     * @throws NoGuessException if no board is found within a fixed amount of work
     */
    public static List<Cell> generate(
            Grid grid, int mines, int first, long seed, Grade easiest, Grade hardest, LongConsumer meter) {
        Frame frame = new Frame(grid);
        Generator generator = new Generator(frame, mines, frame.index(grid.cell(first)), Rng.seeded(seed), hardest);
        Optional<List<Cell>> found = generator.generate(easiest);
        meter.accept(generator.work());
        return found.orElseThrow(() -> new NoGuessException("found no board of " + grid + " with " + mines
                + (mines == 1 ? " mine" : " mines") + " that can be finished from " + grid.cell(first)
                + " without a guess"
                + (generator.reach() < grid.cellCount() ? inPieces(generator.reach()) : advice(easiest, hardest))));
    }

    private static String inPieces(int reach) {
        return ". Its shape is in pieces, so all the mines must fit among the " + reach + " cells of the first cell's"
                + " piece, and only the grade mine-count can clear the others. Join the pieces, or use fewer mines.";
    }

    private static String advice(Grade easiest, Grade hardest) {
        return (easiest == Grade.SINGLE
                        ? ". Use fewer mines"
                        : " and needs the grade " + Words.of(easiest)
                                + ". Use a lower least grade, another number of mines")
                + ", a larger board"
                + (hardest == Grade.MINE_COUNT ? "" : ", a harder grade") + " or another first cell.";
    }
}
