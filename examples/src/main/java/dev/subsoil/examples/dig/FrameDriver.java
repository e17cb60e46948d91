package dev.subsoil.examples.dig;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.state.DigStatus;

/**
 * Drives a game through {@code tick} at a frame rate, with inputs that are timed in steps. A frame in which a step
 * ends is split there, as a host does that knows when each key changed.
 */
final class FrameDriver {
    /** The game's clock counts in these, so sums of them are exact. */
    private static final long UNITS_A_SECOND = 705_600_000;

    private static final long UNITS_A_STEP = UNITS_A_SECOND / DigCombat.STEPS_PER_SECOND;

    private final DigCombat game;
    private final long unitsAFrame;
    private long leftOfFrame;

    FrameDriver(DigCombat game, int framesASecond) {
        this.game = game;
        this.unitsAFrame = UNITS_A_SECOND / framesASecond;
    }

    /** Holds an input until one step has been played. */
    void step(DigInput input) {
        if (game.status() == DigStatus.GAME_OVER) {
            game.tick(0, input); // No time passes then, and a command is obeyed at once.
            return;
        }
        DigInput next = input;
        for (long left = UNITS_A_STEP - Math.round(game.alpha() * UNITS_A_STEP); left > 0; ) {
            leftOfFrame = leftOfFrame == 0 ? unitsAFrame : leftOfFrame;
            long slice = Math.min(left, leftOfFrame);
            game.tick((double) slice / UNITS_A_SECOND, next);
            next = input.withCommand(null);
            left -= slice;
            leftOfFrame -= slice;
        }
    }
}
