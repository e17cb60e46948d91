package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Task;
import dev.subsoil.mines.internal.logic.Position;
import org.jspecify.annotations.Nullable;

/** Lists the layouts of up to 64 cells, none of them certain, and then searches them for the best cell to open. */
final class Endgame implements Task {
    /** Up to this many layouts every cell is tried at every guess, and play is perfect. */
    static final int MOST_FOR_PERFECT_PLAY = 500;

    private final int[] cells;
    private final int favourite;
    private final Layouts layouts;
    private final Budget budget;
    private @Nullable GameTree tree;
    private boolean solved;

    /** Takes the cells, the mines among them, and the cell to try first, which stands until another beats it. */
    Endgame(Position position, int[] cells, int mines, int favourite, long operations) {
        this.cells = cells;
        this.layouts = new Layouts(position, cells, mines);
        this.budget = new Budget(operations);
        int place = 0;
        while (cells[place] != favourite) {
            place++;
        }
        this.favourite = place;
    }

    @Override
    public boolean advance(Budget slice) {
        while (!solved && !budget.isSpent() && !slice.isSpent()) {
            // Each task stops at its first piece past the limit, so the budget ends it at the same piece however it is
            // sliced.
            long allowed = Math.min(slice.left(), budget.left());
            Budget part = new Budget(allowed);
            if (tree != null) {
                solved = tree.advance(part);
            } else if (layouts.advance(part)) {
                long[] found = layouts.found();
                tree = new GameTree(layouts.neighbors(), found, favourite, found.length > MOST_FOR_PERFECT_PLAY);
            }
            budget.spend(allowed - part.left());
            slice.spend(allowed - part.left());
        }
        return solved || budget.isSpent();
    }

    /** Returns whether the search reached its end within the budget. */
    boolean isSolved() {
        return solved;
    }

    /** Returns the best cell of those that the search has finished with. */
    int bestCell() {
        return cells[tree == null ? favourite : tree.bestCell()];
    }

    /** Returns how many layouts that cell wins. */
    int wins() {
        return tree == null ? 0 : tree.bestWins();
    }
}
