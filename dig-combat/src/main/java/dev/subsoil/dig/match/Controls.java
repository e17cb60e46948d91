package dev.subsoil.dig.match;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * The local player's frames as inputs for steps. A tap or a command that falls between two steps, or in a stall, reaches
 * the next one. The game's own latch cannot serve, since it compares with the step that was played last, and a match
 * deals in steps that are still to come.
 */
final class Controls {
    /** Two whole taps. Any more between two steps would only make the button lag. */
    private static final int MOST_FIRE_CHANGES = 4;

    private static final int MOST_COMMANDS = 16;

    private final Deque<DigCommand> commands = new ArrayDeque<>();
    private DigInput held = DigInput.NONE;
    private DigInput given = DigInput.NONE;
    private @Nullable Direction tapped;
    private int fireChanges;

    void take(DigInput frame) {
        DigCommand command = frame.command().orElse(null);
        if (command != null && !frame.command().equals(held.command()) && commands.size() < MOST_COMMANDS) {
            commands.add(command);
        }
        if (frame.fire() != (given.fire() ^ (fireChanges % 2 == 1))) {
            fireChanges += fireChanges < MOST_FIRE_CHANGES ? 1 : -1;
        }
        if (frame.move().isPresent() && !frame.move().equals(given.move())) {
            tapped = frame.move().get();
        }
        held = frame;
    }

    DigInput next() {
        given = DigInput.of(tapped != null ? tapped : held.move().orElse(null), given.fire() ^ (fireChanges > 0));
        tapped = null;
        fireChanges = Math.max(0, fireChanges - 1);
        return given.withCommand(commands.poll());
    }

    /** Drops what was pressed while the player was not in the game. */
    void clear() {
        commands.clear();
        given = held.withCommand(null);
        tapped = null;
        fireChanges = 0;
    }
}
