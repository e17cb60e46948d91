package dev.subsoil.examples.mines.window;

import dev.subsoil.core.Cell;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Turns presses and releases of mouse buttons into clicks. Nothing happens until a button comes up: so the player can
 * slide off a cell, and a second button can turn the first into a chord. A cell is null when the pointer is off the board.
 */
final class Gestures {
    private final Controls controls;
    private final Clicks clicks;
    private final Set<Integer> held = new HashSet<>();
    private @Nullable Cell pointer;

    /** What the next release stands for, if anything. */
    private @Nullable Integer pending;

    /** Takes a click by its button, as {@link Player#click} does. */
    interface Clicks {
        void click(int button, Cell cell);
    }

    Gestures(Controls controls, Clicks clicks) {
        this.controls = controls;
        this.clicks = clicks;
    }

    void press(int button, @Nullable Cell cell) {
        move(cell);
        held.add(button);
        pending = held.size() > 1 ? controls.chordButton() : button;
    }

    /** A quick player is already moving on as the flag button comes up, so a flag goes where it was pressed. */
    void move(@Nullable Cell cell) {
        if (isFlagging() && pointer != null && !pointer.equals(cell)) {
            finish();
        }
        pointer = cell;
    }

    void release(int button, @Nullable Cell cell) {
        move(cell);
        held.remove(button);
        finish();
    }

    /** Forgets the buttons, whose releases may go to another window. */
    void cancel() {
        held.clear();
        pending = null;
    }

    /** Returns the cell that a release would open or chord on. */
    Optional<Cell> aim() {
        return pending == null || isFlagging() ? Optional.empty() : Optional.ofNullable(pointer);
    }

    private boolean isFlagging() {
        return pending != null && pending == controls.flagButton;
    }

    private void finish() {
        Integer button = pending;
        pending = null;
        if (button != null && pointer != null) {
            clicks.click(button, pointer);
        }
    }
}
