package dev.subsoil.core.replay;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A sequence of inputs, held as runs of equal ones. */
final class InputRuns<I> {
    private final List<I> inputs = new ArrayList<>();
    /** The step just past each run. */
    private int[] ends = new int[16];

    int length() {
        return inputs.isEmpty() ? 0 : ends[inputs.size() - 1];
    }

    int runCount() {
        return inputs.size();
    }

    I inputOf(int run) {
        return inputs.get(run);
    }

    int lengthOf(int run) {
        return ends[run] - (run == 0 ? 0 : ends[run - 1]);
    }

    I at(int step) {
        return inputs.get(runAt(step));
    }

    void add(I input, int steps) {
        int end = length() + steps;
        if (inputs.isEmpty() || !inputs.get(inputs.size() - 1).equals(input)) {
            if (inputs.size() == ends.length) {
                ends = Arrays.copyOf(ends, ends.length * 2);
            }
            inputs.add(input);
        }
        ends[inputs.size() - 1] = end;
    }

    void truncate(int length) {
        int kept = length == 0 ? 0 : runAt(length - 1) + 1;
        inputs.subList(kept, inputs.size()).clear();
        if (kept > 0) {
            ends[kept - 1] = length;
        }
    }

    InputRuns<I> copy() {
        InputRuns<I> copy = new InputRuns<>();
        copy.inputs.addAll(inputs);
        copy.ends = ends.clone();
        return copy;
    }

    private int runAt(int step) {
        int found = Arrays.binarySearch(ends, 0, inputs.size(), step);
        return found >= 0 ? found + 1 : -found - 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof InputRuns<?> that
                && inputs.equals(that.inputs)
                && IntStream.range(0, inputs.size()).allMatch(run -> ends[run] == that.ends[run]);
    }

    @Override
    public int hashCode() {
        return inputs.hashCode();
    }
}
