package dev.subsoil.dig.match;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/**
 * One seat's inputs as bytes. A byte holds the buttons and how many steps they last. A command follows it as its place
 * among the game's own, so no peer can send one that the game would refuse.
 */
final class InputCodec {
    private static final List<Direction> WAYS = List.of(Direction.values());
    private static final int BUTTONS = 0x0F;
    private static final int COUNT_SHIFT = 4;
    private static final int LONGEST_RUN = 8;
    private static final int HAS_COMMAND = 0x80;

    /** The most inputs in one span. */
    static final int LONGEST_SPAN = 127;

    private final List<String> commands;

    /** The names are in their sorted order, which is the same on every peer. */
    InputCodec(Collection<String> commands) {
        this.commands = new ArrayList<>(commands);
    }

    boolean takes(DigCommand command) {
        return commands.contains(command.name());
    }

    void write(DigInput input, Bytes out) {
        write(input, 1, out);
    }

    DigInput read(Bytes in) {
        return read(in.get(), in);
    }

    /** Writes a lane's inputs from a step on, or as many as fit in about so many bytes. */
    void writeSpan(Lane lane, int from, int mostBytes, Bytes out) {
        int countAt = out.length;
        out.put(0);
        int end = Math.min(lane.end(), from + LONGEST_SPAN);
        int step = from;
        while (step < end && out.length - countAt < mostBytes) {
            DigInput input = lane.at(step);
            int count = 1;
            while (count < LONGEST_RUN
                    && step + count < end
                    && lane.at(step + count).equals(input)) {
                count++;
            }
            write(input, count, out);
            step += count;
        }
        out.array[countAt] = (byte) (step - from);
    }

    /** Reads a span into an array of {@link #LONGEST_SPAN}, and returns its length. */
    int readSpan(Bytes in, DigInput[] into) {
        int length = in.getNumber(LONGEST_SPAN);
        for (int step = 0; step < length && !in.failed; ) {
            int head = in.get();
            int end = step + (head >> COUNT_SHIFT) % LONGEST_RUN + 1;
            DigInput input = read(head, in);
            if (end > length) {
                return in.fail();
            }
            while (step < end) {
                into[step++] = input;
            }
        }
        return length;
    }

    private void write(DigInput input, int count, Bytes out) {
        int way = input.move().isPresent() ? input.move().get().ordinal() + 1 : 0;
        int head = (count - 1) << COUNT_SHIFT | way << 1 | (input.fire() ? 1 : 0);
        DigCommand command = input.command().orElse(null);
        if (command == null) {
            out.put(head);
        } else {
            out.put(head | HAS_COMMAND)
                    .putNumber(commands.indexOf(command.name()))
                    .putSigned(command.value());
        }
    }

    private DigInput read(int head, Bytes in) {
        int way = (head & BUTTONS) >> 1;
        if (way > WAYS.size()) {
            way = in.fail();
        }
        DigInput buttons = DigInput.of(way == 0 ? null : WAYS.get(way - 1), (head & 1) != 0);
        if ((head & HAS_COMMAND) == 0) {
            return buttons;
        }
        int index = in.getNumber(commands.size() - 1);
        long value = in.getSigned();
        return in.failed ? buttons : buttons.withCommand(DigCommand.of(commands.get(index), value));
    }
}
