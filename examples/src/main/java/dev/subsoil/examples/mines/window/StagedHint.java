package dev.subsoil.examples.mines.window;

import dev.subsoil.mines.solver.Grade;
import dev.subsoil.mines.solver.Hint;
import java.util.Optional;

/** A hint, and as many of its stages as the player has asked for. */
record StagedHint(Hint whole, int index) {
    /** As much as fits under the narrowest board. */
    private static final int LONGEST_NOTICE = 330;

    Hint.Stage stage() {
        return whole.stages().get(index);
    }

    boolean isAnswer() {
        return stage().kind() == Hint.Stage.Kind.ANSWER;
    }

    Optional<StagedHint> next() {
        return isAnswer() ? Optional.empty() : Optional.of(new StagedHint(whole, index + 1));
    }

    /** Returns what to write under the board. */
    String notice() {
        if (!isAnswer()) {
            return stage().text();
        } else if (whole.sentence().length() <= LONGEST_NOTICE || whole.grade() == Grade.GUESS) {
            return whole.sentence() + " Space plays it.";
        }
        return (whole.wrongFlags().isEmpty()
                        ? whole.cell() + " is safe."
                        : "The flag on " + whole.cell() + " is wrong.")
                + " E shows why, step by step. Space plays it.";
    }
}
