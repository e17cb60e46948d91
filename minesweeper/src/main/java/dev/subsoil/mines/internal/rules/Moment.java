package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.internal.FrameTime;

/**
 * All that a save holds.
 *
 * @param frameTime the timer's time since the last step, in the units of {@link FrameTime}
 */
public record Moment(GameState state, long frameTime) {
    /** An hour without an action becomes a step by itself, so that no step carries too much time. */
    public static final long LONGEST_WAIT = 3600 * FrameTime.UNITS_PER_SECOND;
}
