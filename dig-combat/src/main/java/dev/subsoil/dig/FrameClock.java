package dev.subsoil.dig;

import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.FrameTime;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Turns frames of any length into steps of 1/60 s, and keeps each seat's input that would fall between two steps. */
final class FrameClock {
    static final long UNITS_PER_STEP = FrameTime.UNITS_PER_SECOND / Units.SECOND;

    /** Two whole taps. Any more within one step are a bouncing contact, and would only make the button lag. */
    static final int MOST_FIRE_CHANGES = 4;

    static final int MOST_COMMANDS = 256;

    private static final int[] DIGIT_OF_SEAT = {1, 10, 100, 1000};

    /** A command that waits for a step in which its seat has no other. */
    record Waiting(int seat, DigCommand command) {
        DigInput asInput() {
            return DigInput.NONE.withSeat(seat, DigInput.NONE.withCommand(command));
        }
    }

    long accumulator;
    /** The directions and the fire buttons for the next step. */
    DigInput latched = DigInput.NONE;
    /** Presses and releases of fire that no step has seen yet: a decimal digit for each seat, seat 0 last. */
    int fireChanges;
    /** Oldest first. It is replaced, never changed, so copies can share it. */
    List<Waiting> commands = List.of();
    /** The commands of the last frame. The same one in the next frame is a key that is still down. */
    DigInput heldCommands = DigInput.NONE;

    FrameClock copy() {
        FrameClock copy = new FrameClock();
        copy.accumulator = accumulator;
        copy.latched = latched;
        copy.fireChanges = fireChanges;
        copy.commands = commands;
        copy.heldCommands = heldCommands;
        return copy;
    }

    /** Takes in a frame, and returns how many steps it completes. */
    long bank(double dt, DigInput held, World world) {
        long banked = accumulator + FrameTime.units(dt);
        if (held.hasCommand()) {
            enqueuePresses(held);
        }
        heldCommands = DigInput.NONE.withCommandsOf(held);
        boolean countsChanges = world.setup.edition.keepsFireChanges();
        for (Player player : world.players) {
            int seat = player.seat;
            int changes = fireChangesOf(seat);
            if (countsChanges && held.fireOf(seat) != (player.previousFire ^ (changes % 2 == 1))) {
                fireChanges += (changes < MOST_FIRE_CHANGES ? 1 : -1) * DIGIT_OF_SEAT[seat];
            }
            boolean keepsPress = !countsChanges && latched.fireOf(seat) && !player.previousFire;
            Direction move = keepTap(latched.moveOf(seat), held.moveOf(seat), player.previousMove);
            latched = latched.withSeat(seat, DigInput.of(move, held.fireOf(seat) || keepsPress));
        }
        accumulator = banked % UNITS_PER_STEP;
        return banked / UNITS_PER_STEP;
    }

    /** Returns the input for one of those steps. */
    DigInput next(boolean first, DigInput held, World world) {
        DigInput input = first ? latched : held.withCommandsOf(DigInput.NONE);
        for (Player player : world.players) {
            if (fireChangesOf(player.seat) > 0) {
                input = input.withSeat(player.seat, DigInput.of(input.moveOf(player.seat), !player.previousFire));
                fireChanges -= DIGIT_OF_SEAT[player.seat];
            }
        }
        latched = DigInput.NONE;
        return withWaitingCommands(input);
    }

    /** Hands each seat that has no command in an input its oldest waiting one. */
    DigInput withWaitingCommands(DigInput input) {
        if (commands.isEmpty()) {
            return input;
        }
        DigInput filled = input;
        List<Waiting> left = new ArrayList<>();
        for (Waiting waiting : commands) {
            if (filled.commandOf(waiting.seat) == null) {
                filled = filled.withSeat(waiting.seat, filled.seat(waiting.seat).withCommand(waiting.command));
            } else {
                left.add(waiting);
            }
        }
        commands = left;
        return filled;
    }

    /** Returns a copy for a game of so many seats, with only the waiting commands that a test takes, and lists the others. */
    FrameClock keeping(int seats, Predicate<DigCommand> wanted, List<String> dropped) {
        FrameClock copy = copy();
        for (int seat = seats; seat < DigInput.MOST_SEATS; seat++) {
            copy.latched = copy.latched.withSeat(seat, DigInput.NONE);
            copy.heldCommands = copy.heldCommands.withSeat(seat, DigInput.NONE);
            copy.fireChanges -= fireChangesOf(seat) * DIGIT_OF_SEAT[seat];
        }
        Predicate<Waiting> kept = waiting -> waiting.seat < seats && wanted.test(waiting.command);
        copy.commands = commands.stream().filter(kept).collect(Collectors.toList());
        commands.stream().filter(kept.negate()).forEach(waiting -> dropped.add("the waiting " + waiting.command));
        return copy;
    }

    /** Forgets the time and the presses that no step has used. */
    void clear() {
        accumulator = 0;
        latched = DigInput.NONE;
        fireChanges = 0;
    }

    /** Returns whether the count of changes is one that so many seats can have made. */
    boolean hasPossibleFireChanges(int seats) {
        int possible = 0;
        for (int seat = 0; seat < seats; seat++) {
            possible += Math.min(fireChangesOf(seat), MOST_FIRE_CHANGES) * DIGIT_OF_SEAT[seat];
        }
        return fireChanges >= 0 && fireChanges == possible;
    }

    boolean isLike(FrameClock other) {
        return accumulator == other.accumulator
                && latched.equals(other.latched)
                && fireChanges == other.fireChanges
                && commands.equals(other.commands)
                && heldCommands.equals(other.heldCommands);
    }

    private int fireChangesOf(int seat) {
        return fireChanges == 0 ? 0 : fireChanges / DIGIT_OF_SEAT[seat] % 10;
    }

    /** Only a new press is kept: keeping a hold would stretch it past its release. */
    private static @Nullable Direction keepTap(
            @Nullable Direction tapped, @Nullable Direction now, @Nullable Direction last) {
        return tapped != null && tapped != last && (now == null || now == last) ? tapped : now;
    }

    private void enqueuePresses(DigInput held) {
        List<Waiting> more = new ArrayList<>(commands);
        for (Waiting pressed : commandsIn(held)) {
            if (!pressed.command.equals(heldCommands.commandOf(pressed.seat))) {
                more.add(pressed);
            }
        }
        if (more.size() > MOST_COMMANDS) {
            throw new IllegalArgumentException("input: " + commands.size()
                    + " commands are already waiting for their steps; let time pass before the next");
        }
        commands = more;
    }

    static List<Waiting> commandsIn(DigInput input) {
        List<Waiting> commands = new ArrayList<>();
        for (int seat = 0; seat < DigInput.MOST_SEATS; seat++) {
            DigCommand command = input.commandOf(seat);
            if (command != null) {
                commands.add(new Waiting(seat, command));
            }
        }
        return commands;
    }
}
