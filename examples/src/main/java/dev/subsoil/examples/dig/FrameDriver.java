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

    /** Returns an input without any seat's command. */
    static DigInput buttons(DigInput input) {
        DigInput buttons = input;
        for (int seat = 0; seat < input.seatCount(); seat++) {
            buttons = buttons.withSeat(seat, input.seat(seat).withCommand(null));
        }
        return buttons;
    }

    /** Holds an input until one step has been played. */
    void step(DigInput input) {
        DigInput buttons = buttons(input);
        boolean over = game.status() == DigStatus.GAME_OVER;
        game.tick(0, input);
        game.tick(0, buttons); // The command's key comes up, so that the same one can follow at once.
        if (over) {
            return; // No time passes then, and a command is obeyed at once.
        }
        for (long left = UNITS_A_STEP - Math.round(game.alpha() * UNITS_A_STEP); left > 0; ) {
            leftOfFrame = leftOfFrame == 0 ? unitsAFrame : leftOfFrame;
            long slice = Math.min(left, leftOfFrame);
            game.tick((double) slice / UNITS_A_SECOND, buttons);
            left -= slice;
            leftOfFrame -= slice;
        }
    }
}
