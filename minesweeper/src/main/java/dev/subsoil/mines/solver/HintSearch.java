package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Task;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The work of finding a hint: the odds, then the simplest deduction, and if there is none, the best guess. */
final class HintSearch implements Task {
    private final Analyst analyst;
    private final PlayerView view;
    private @Nullable Probabilities chances;
    private @Nullable Task guess;
    private @Nullable Hint hint;

    HintSearch(Analyst analyst, PlayerView view) {
        this.analyst = analyst;
        this.view = view;
    }

    @Override
    public boolean advance(Budget slice) {
        if (guess == null) {
            chances = analyst.probabilities(view, Solver.DEFAULT_BUDGET);
            hint = analyst.isCleared() ? null : analyst.hinter(view, chances).deduce();
            if (hint != null || analyst.isCleared()) {
                return true;
            }
            guess = analyst.beginMoves(Effort.HIGH);
        }
        if (chances == null || !guess.advance(slice)) {
            return false;
        }
        hint = guessAt(analyst.moves().get(0), chances);
        return true;
    }

    private Hint guessAt(Cell cell, Probabilities odds) {
        double risk = odds.at(cell);
        return new Hint(
                odds.isExact() ? Hint.Reason.NO_SAFE_CELL : Hint.Reason.OVER_BUDGET,
                cell,
                risk,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                analyst.minesLeft(),
                Sentences.guess(cell, risk, odds.isExact())
                        + (view.tile(cell) == Tile.FLAG ? " Take its flag off first." : ""));
    }

    Optional<Hint> hint() {
        return Optional.ofNullable(hint);
    }
}
