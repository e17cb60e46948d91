package dev.subsoil.core.internal;

import dev.subsoil.core.Simulation;
import dev.subsoil.core.SubsoilException;
import org.jspecify.annotations.Nullable;

/** Plays steps again as they were first played. */
public final class Steps {
    private Steps() {}

    /**
     * Plays a step, and returns what a host's rule threw in it, since the game has played that step to its end. An input
     * that the game refuses is no step, and that still throws.
     */
    public static <I> @Nullable SubsoilException playThrough(Simulation<I, ?, ?> game, I input) {
        long before = game.stepCount();
        try {
            game.replayStep(input);
            return null;
        } catch (SubsoilException failure) {
            if (game.stepCount() == before) {
                throw failure;
            }
            return failure;
        }
    }
}
