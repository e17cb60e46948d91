package dev.subsoil.mines.internal.count;

import dev.subsoil.mines.solver.Search;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/**
 * A task as a host sees it.
 *
 * @param <T> the answer
 */
public final class SlicedSearch<T> implements Search<T> {
    /** Operations, which take a few nanoseconds each. */
    private static final long SLICE = 50_000;

    private final Supplier<T> answer;
    private final Task work;
    private boolean done;

    /** Takes the work, and what gives the answer once that is done. */
    public SlicedSearch(Task work, Supplier<T> answer) {
        this.work = work;
        this.answer = answer;
    }

    /** Returns a search that is already done. */
    public static <T> Search<T> completed(T answer) {
        SlicedSearch<T> search = new SlicedSearch<>(Task.NONE, () -> answer);
        search.done = true;
        return search;
    }

    /** Returns a search that does another's work, and then changes its answer. */
    public static <T> Search<T> amended(Search<T> search, UnaryOperator<T> change) {
        Task work = slice -> {
            while (!search.advance()) {
                if (!slice.spend(SLICE + 1)) {
                    return false;
                }
            }
            return true;
        };
        return new SlicedSearch<>(work, () -> change.apply(search.result()));
    }

    @Override
    public boolean advance() {
        done = done || work.advance(new Budget(SLICE));
        return done;
    }

    @Override
    public boolean isDone() {
        return done;
    }

    @Override
    public T result() {
        if (!done) {
            throw new IllegalStateException(
                    "the search is not done; call advance() until it returns true, or finish()");
        }
        return answer.get();
    }

    @Override
    public T finish() {
        if (!done) {
            work.finish();
            done = true;
        }
        return result();
    }
}
