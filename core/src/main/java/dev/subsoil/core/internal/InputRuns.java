package dev.subsoil.core.internal;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;

/**
 * A list of inputs, held as runs of equal ones. Through {@link List} it can only be read.
 *
 * @param <I> the input
 */
public final class InputRuns<I> extends AbstractList<I> implements RandomAccess {
    private final List<I> inputs = new ArrayList<>();
    /** The step just past each run. */
    private int[] ends = new int[16];

    public static <I> InputRuns<I> copyOf(List<I> inputs) {
        InputRuns<I> copy = new InputRuns<>();
        if (inputs instanceof InputRuns<I> runs) {
            copy.inputs.addAll(runs.inputs);
            copy.ends = runs.ends.clone();
        } else {
            inputs.forEach(input -> copy.append(Objects.requireNonNull(input, "input"), 1));
        }
        return copy;
    }

    @Override
    public int size() {
        return inputs.isEmpty() ? 0 : ends[inputs.size() - 1];
    }

    public int runCount() {
        return inputs.size();
    }

    public I inputOf(int run) {
        return inputs.get(run);
    }

    public int lengthOf(int run) {
        return ends[run] - (run == 0 ? 0 : ends[run - 1]);
    }

    @Override
    public I get(int step) {
        if (step < 0 || step >= size()) {
            throw new IndexOutOfBoundsException("step: " + step + " is not in a replay of " + size() + " steps");
        }
        return inputs.get(runAt(step));
    }

    public void append(I input, int steps) {
        int end = size() + steps;
        if (inputs.isEmpty() || !inputs.get(inputs.size() - 1).equals(input)) {
            if (inputs.size() == ends.length) {
                ends = Arrays.copyOf(ends, ends.length * 2);
            }
            inputs.add(input);
        }
        ends[inputs.size() - 1] = end;
    }

    public void truncate(int length) {
        int kept = length == 0 ? 0 : runAt(length - 1) + 1;
        inputs.subList(kept, inputs.size()).clear();
        if (kept > 0) {
            ends[kept - 1] = length;
        }
    }

    private int runAt(int step) {
        int found = Arrays.binarySearch(ends, 0, inputs.size(), step);
        return found >= 0 ? found + 1 : -found - 1;
    }
}
