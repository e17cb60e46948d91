package dev.subsoil.examples.dig.bot;

import dev.subsoil.dig.DigInput;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A way to play on: a few held inputs, and then the {@link Instinct}.
 *
 * @param opening one input a step
 * @param fights whether the instinct then uses the weapon
 */
record Plan(List<DigInput> opening, boolean fights) {
    static final Plan INSTINCT = new Plan(List.of(), true);

    /** Returns this plan with an input held for some steps at the end of its opening. */
    Plan then(DigInput input, int steps) {
        List<DigInput> longer = new ArrayList<>(opening);
        longer.addAll(Collections.nCopies(steps, input));
        return new Plan(longer, fights);
    }

    /** Returns what is left once some steps have been played. */
    Plan after(int steps) {
        return steps < opening.size() ? new Plan(opening.subList(steps, opening.size()), fights) : INSTINCT;
    }
}
