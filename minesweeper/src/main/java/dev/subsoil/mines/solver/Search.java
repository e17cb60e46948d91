package dev.subsoil.mines.solver;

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
public interface Search<T> {
    /**
     * Does one slice of the work, and returns whether the answer is ready. On boards of the usual sizes a slice takes a
     * fraction of a millisecond. One count of the odds is never split, so on a huge or tangled board a slice can take
     * as long as {@link Solver#probabilities} does.
     *
     * @throws ImpossiblePositionException if it finds that no layout fits
     */
    boolean advance();

    /** Returns whether the answer is ready. */
    boolean isDone();

    /**
     * Returns the answer.
     *
     * @throws IllegalStateException if the search is not done
     */
    T result();

    /** Does all the work that is left, and returns the answer. */
    T finish();
}
