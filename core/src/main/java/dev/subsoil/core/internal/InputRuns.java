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
    private final List<I> inputs;
    /** The step just past each run. */
    private int[] ends;

    private boolean frozen;

    public InputRuns(int expectedRuns) {
        inputs = new ArrayList<>(expectedRuns);
        ends = new int[Math.max(1, expectedRuns)];
    }

    /** Returns runs that will never change. A day of play can be 40 MB, so those that are frozen already are shared. */
    public static <I> InputRuns<I> copyOf(List<I> inputs) {
        if (inputs instanceof InputRuns<I> runs) {
            return runs.frozen ? runs : runs.editableCopy().freeze();
        }
        InputRuns<I> copy = new InputRuns<>(16);
        inputs.forEach(input -> copy.append(Objects.requireNonNull(input, "input"), 1));
        return copy.freeze();
    }

    public InputRuns<I> editableCopy() {
        InputRuns<I> copy = new InputRuns<>(runCount());
        for (int run = 0; run < runCount(); run++) {
            copy.inputs.add(inputs.get(run));
            copy.ends[run] = ends[run];
        }
        return copy;
    }

    /** Promises that the caller will neither append nor truncate again. */
    public InputRuns<I> freeze() {
        frozen = true;
        return this;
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
        while (inputs.size() > kept) { // No sublist: a rollback makes no garbage.
            inputs.remove(inputs.size() - 1);
        }
        if (kept > 0) {
            ends[kept - 1] = length;
        }
    }

    private int runAt(int step) {
        int found = Arrays.binarySearch(ends, 0, inputs.size(), step);
        return found >= 0 ? found + 1 : -found - 1;
    }
}
