package dev.subsoil.mines.solver;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Task;
import java.util.Objects;
import java.util.function.Supplier;

/**
 * A question to the solver that is answered a slice at a time, so that a hard one need not drop a frame. The host keeps
 * the clock:
 *
 * <pre>{@code
 * long deadline = System.nanoTime() + 4_000_000; // This frame's share.
 * while (!search.advance() && System.nanoTime() < deadline) {}
 * if (search.isDone()) {
 *     show(search.result());
 * }
 * }</pre>
 *
 * <p>The answer is the one that asking outright gives. A search holds nothing but memory, so to cancel it, drop it. It
 * works on the view that it was given, whatever is played meanwhile, and belongs to one thread at a time.
 *
 * @param <T> the answer
 */
public final class Search<T> {
    /** Operations, which take a few nanoseconds each. */
    private static final long SLICE = 50_000;

    private final Supplier<T> answer;
    private final Task work;
    private boolean done;

    Search(Task work, Supplier<T> answer) {
        this.work = work;
        this.answer = answer;
    }

    /** Returns a search that is already done, for a host that at times knows the answer without the solver. */
    public static <T> Search<T> completed(T answer) {
        Objects.requireNonNull(answer, "answer");
        Search<T> search = new Search<>(Task.NONE, () -> answer);
        search.done = true;
        return search;
    }

    /**
     * Does one slice of the work, and returns whether the answer is ready. On boards of the usual sizes a slice takes a
     * fraction of a millisecond. One count of the odds is never split, so on a huge or tangled board a slice can take
     * as long as {@link Solver#probabilities} does.
     *
     * @throws ImpossiblePositionException if it finds that no layout fits
     */
    public boolean advance() {
        done = done || work.advance(new Budget(SLICE));
        return done;
    }

    /** Returns whether the answer is ready. */
    public boolean isDone() {
        return done;
    }

    /**
     * Returns the answer.
     *
     * @throws IllegalStateException if the search is not done
     */
    public T result() {
        if (!done) {
            throw new IllegalStateException(
                    "the search is not done; call advance() until it returns true, or finish()");
        }
        return answer.get();
    }

    /** Does all the work that is left, and returns the answer. */
    public T finish() {
        if (!done) {
            work.finish();
            done = true;
        }
        return result();
    }
}
