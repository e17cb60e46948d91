package dev.subsoil.dig;

import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.FrameTime;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns frames of any length into steps of 1/60 s, and keeps the input that would fall between two steps. */
final class FrameClock {
    static final long UNITS_PER_STEP = FrameTime.UNITS_PER_SECOND / Units.SECOND;

    /** Two whole taps. Any more within one step are a bouncing contact, and would only make the button lag. */
    static final int MOST_FIRE_CHANGES = 4;

    static final int MOST_COMMANDS = 256;

    long accumulator;

    /** The direction and the fire button for the next step. */
    DigInput latched = DigInput.NONE;

    /** Presses and releases of fire that no step has seen yet. */
    int fireChanges;

    /** It is replaced, never changed, so copies can share it. */
    List<DigCommand> commands = List.of();

    /** The command of the last frame. The same one in the next frame is a key that is still down. */
    @Nullable
    DigCommand heldCommand;

    FrameClock copy() {
        FrameClock copy = new FrameClock();
        copy.accumulator = accumulator;
        copy.latched = latched;
        copy.fireChanges = fireChanges;
        copy.commands = commands;
        copy.heldCommand = heldCommand;
        return copy;
    }

    /** Takes in a frame, and returns how many steps it completes. */
    long bank(double dt, DigInput held, World world) {
        long banked = accumulator + FrameTime.units(dt);
        DigCommand command = held.commandOrNull();
        if (command != null && !command.equals(heldCommand)) {
            enqueue(command);
        }
        heldCommand = command;
        boolean countsChanges = world.setup.edition.keepsFireChanges();
        if (countsChanges && held.fire() != (world.previousFire ^ (fireChanges % 2 == 1))) {
            fireChanges += fireChanges < MOST_FIRE_CHANGES ? 1 : -1;
        }
        boolean keepsPress = !countsChanges && latched.fire() && !world.previousFire;
        latched = DigInput.of(keepTap(held.moveOrNull(), world.previousMove), held.fire() || keepsPress);
        accumulator = banked % UNITS_PER_STEP;
        return banked / UNITS_PER_STEP;
    }

    /** Returns the input for one of those steps. */
    DigInput next(boolean first, DigInput held, World world) {
        DigInput buttons = first ? latched : held;
        DigInput input = DigInput.of(buttons.moveOrNull(), fireChanges > 0 ? !world.previousFire : buttons.fire());
        latched = DigInput.NONE;
        fireChanges = Math.max(0, fireChanges - 1);
        return withWaitingCommand(input);
    }

    /** Hands the oldest waiting command to an input that has none. */
    DigInput withWaitingCommand(DigInput input) {
        if (commands.isEmpty() || input.commandOrNull() != null) {
            return input;
        }
        DigCommand command = commands.get(0);
        commands = List.copyOf(commands.subList(1, commands.size()));
        return input.withCommand(command);
    }

    /** Returns a copy with only the waiting commands that a test takes, and lists the others. */
    FrameClock keeping(Predicate<DigCommand> wanted, List<String> dropped) {
        FrameClock copy = copy();
        copy.commands = commands.stream().filter(wanted).collect(Collectors.toList());
        commands.stream().filter(wanted.negate()).forEach(command -> dropped.add("the waiting " + command));
        return copy;
    }

    /** Forgets the time and the presses that no step has used. */
    void clear() {
        accumulator = 0;
        latched = DigInput.NONE;
        fireChanges = 0;
    }

    boolean isLike(FrameClock other) {
        return accumulator == other.accumulator
                && latched.equals(other.latched)
                && fireChanges == other.fireChanges
                && commands.equals(other.commands)
                && Objects.equals(heldCommand, other.heldCommand);
    }

    /** Only a new press is kept: keeping a hold would stretch it past its release. */
    private @Nullable Direction keepTap(@Nullable Direction now, @Nullable Direction last) {
        Direction tapped = latched.moveOrNull();
        return tapped != null && tapped != last && (now == null || now == last) ? tapped : now;
    }

    private void enqueue(DigCommand command) {
        if (commands.size() == MOST_COMMANDS) {
            throw new IllegalArgumentException("input: " + MOST_COMMANDS
                    + " commands are already waiting for their steps; let time pass before the next");
        }
        List<DigCommand> more = new ArrayList<>(commands);
        more.add(command);
        commands = more;
    }
}
