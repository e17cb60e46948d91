package dev.subsoil.examples.dig.bot;

import dev.subsoil.core.Rng;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.state.DigStatus;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;

/** Chooses the input of each step. It never changes the game, and the same bot in the same game always plays alike. */
public final class Bot {
    private final int reactionSteps;
    private final boolean foresees;
    private final Rng chance;
    private final Search search;
    private final Deque<DigInput> decided = new ArrayDeque<>();
    private long expectedStep = -1;

    private Bot(int reactionSteps, boolean foresees, long seed) {
        this.reactionSteps = reactionSteps;
        this.foresees = foresees;
        this.chance = Rng.seeded(seed);
        this.search = new Search(foresees ? Skill.MACHINE : Skill.PERSON, Rng.seeded(~seed));
    }

    /** Returns a bot that reacts at once, and whose exact copies show it what chance will bring. */
    public static Bot perfect() {
        return new Bot(0, true, 1);
    }

    /**
     * Returns a bot that thinks of only a few ways out, and tries them in reseeded copies, so that it has to guess what
     * the creatures will choose.
     *
     * @param reactionSteps the steps from seeing something to the first input that can answer it
     */
    public static Bot human(int reactionSteps, long seed) {
        return new Bot(reactionSteps, false, seed);
    }

    /** Returns the input for the game's next step. Call it once before each step. */
    public DigInput next(DigCombat game) {
        if (game.stepCount() != expectedStep || game.status() != DigStatus.PLAYING) {
            decided.clear();
            decided.addAll(Collections.nCopies(reactionSteps, DigInput.NONE));
            search.forget();
        }
        expectedStep = game.stepCount() + 1;
        if (game.status() != DigStatus.PLAYING) {
            return DigInput.NONE;
        }
        if (decided.size() <= reactionSteps) {
            DigCombat imagined = foresees ? game.copy() : game.copy(chance.nextLong());
            decided.forEach(imagined::step); // These are on their way to the fingers, and cannot be taken back.
            decided.addAll(search.nextInputs(imagined));
        }
        return decided.remove();
    }
}
