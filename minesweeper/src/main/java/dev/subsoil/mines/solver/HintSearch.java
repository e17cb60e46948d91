package dev.subsoil.mines.solver;

import dev.subsoil.mines.internal.coach.Hinter;
import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Task;
import dev.subsoil.mines.view.PlayerView;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The work of finding a hint: the odds, then the simplest deduction, and if there is none, the best guess. */
final class HintSearch implements Task {
    private final Analyst analyst;
    private final PlayerView view;
    private final Wording wording;
    private @Nullable Hinter hinter;
    private Task guess = Task.NONE;
    private @Nullable Hint hint;

    HintSearch(Analyst analyst, PlayerView view, Wording wording) {
        this.analyst = analyst;
        this.view = view;
        this.wording = wording;
    }

    @Override
    public boolean advance(Budget slice) {
        if (hinter == null) {
            hinter = new Hinter(view, analyst.probabilities(view, Solver.DEFAULT_BUDGET), wording);
            hint = hinter.deduce();
            if (hint != null || analyst.isCleared()) {
                return true;
            }
            guess = analyst.beginMoves(Effort.HIGH);
        }
        if (!guess.advance(slice)) {
            return false;
        }
        hint = hinter.guess(analyst.moves().get(0), analyst::guessMethod);
        return true;
    }

    Optional<Hint> hint() {
        return Optional.ofNullable(hint);
    }
}
