package dev.subsoil.core.internal;

import dev.subsoil.core.StepListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * The listeners of one game. The list is replaced rather than edited, so a listener may leave while it is called.
 *
 * @param <I> the input of one step
 */
public final class Listeners<I> implements StepListener<I> {
    private List<StepListener<I>> all = List.of();

    public void add(StepListener<I> listener) {
        List<StepListener<I>> grown = new ArrayList<>(all);
        grown.add(Objects.requireNonNull(listener, "listener"));
        all = grown;
    }

    public void remove(StepListener<I> listener) {
        List<StepListener<I>> shrunk = new ArrayList<>(all);
        shrunk.remove(listener);
        all = shrunk;
    }

    @Override
    public void stepped(I input) {
        List<StepListener<I>> current = all;
        for (int i = 0; i < current.size(); i++) { // No iterator: a step makes no garbage.
            current.get(i).stepped(input);
        }
    }

    @Override
    public void rewound() {
        List<StepListener<I>> current = all;
        for (int i = 0; i < current.size(); i++) { // Nor does a rollback.
            current.get(i).rewound();
        }
    }

    @Override
    public void leaving() {
        all.forEach(StepListener::leaving);
    }

    @Override
    public void restarted() {
        all.forEach(StepListener::restarted);
    }

    @Override
    public void replaced() {
        all.forEach(StepListener::replaced);
    }
}
