package dev.subsoil.dig.match;

import dev.subsoil.dig.DigInput;
import java.util.Arrays;

/** One seat's inputs for the steps around the present, as far as they are known, and a guess at the rest. */
final class Lane {
    private final DigInput[] ring = new DigInput[Rollback.RING];
    private int end;
    private DigInput guess = DigInput.NONE;

    Lane() {
        Arrays.fill(ring, DigInput.NONE);
    }

    /** Returns the first step whose input is not known. */
    int end() {
        return end;
    }

    /** A player is guessed to go on holding the same buttons, and never to repeat a command. */
    DigInput at(int step) {
        return step < end ? ring[step % Rollback.RING] : guess;
    }

    void append(DigInput input) {
        set(end, input);
    }

    /** Learns or corrects the input of a step up to {@link #end}. */
    void set(int step, DigInput input) {
        ring[step % Rollback.RING] = input;
        if (step + 1 >= end) {
            end = step + 1;
            guess = input.withCommand(null);
        }
    }

    void idleUntil(int step) {
        while (end < step) {
            append(DigInput.NONE);
        }
    }

    void forgetFrom(int step) {
        if (step < end) {
            end = step;
            guess = DigInput.NONE;
        }
    }
}
