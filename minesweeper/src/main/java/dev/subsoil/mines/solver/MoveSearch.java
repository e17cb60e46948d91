package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Task;
import dev.subsoil.mines.view.PlayerView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The work of finding the next moves: the odds in one piece, and then a guess if it takes one. */
final class MoveSearch implements Task {
    private final Analyst analyst;
    private final PlayerView view;
    private final Effort effort;
    private @Nullable Task guess;

    MoveSearch(Analyst analyst, PlayerView view, Effort effort) {
        this.analyst = analyst;
        this.view = view;
        this.effort = effort;
    }

    @Override
    public boolean advance(Budget slice) {
        if (guess == null) {
            analyst.read(view, Solver.DEFAULT_BUDGET);
            guess = analyst.beginMoves(effort);
        }
        return guess.advance(slice);
    }

    List<Cell> moves() {
        return analyst.moves();
    }
}
