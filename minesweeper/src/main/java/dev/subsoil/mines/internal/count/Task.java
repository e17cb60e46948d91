package dev.subsoil.mines.internal.count;

/** Work that can pause. Where it pauses never changes its result. */
public interface Task {
    /** No work at all. */
    Task NONE = slice -> true;

    /** Works until a slice is spent, overrunning it by one small piece at most, and returns whether all is done. */
    boolean advance(Budget slice);

    /** Does all the work that is left. */
    default void finish() {
        advance(new Budget(Long.MAX_VALUE));
    }
}
