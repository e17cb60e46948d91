package dev.subsoil.core;

/**
 * Follows a {@link Simulation}, as a recorder does. It is called once a change is complete, and may read the game but
 * must not change it.
 *
 * @param <I> the input of one step
 */
public interface StepListener<I> {
    /** Reports a step and the input that it was given. */
    void stepped(I input);

    /** Reports that the game went back to an earlier step of the same run. */
    default void rewound() {}

    /** Reports that the game, which is still as it was, is about to be restored, reset or given a new board. */
    default void leaving() {}

    /** Reports that the game was restored, so that the earlier steps need not lead to it. */
    default void replaced() {}

    /** Reports that a new game has begun, by a reset or by the step just reported. By default it counts as a restore. */
    default void restarted() {
        replaced();
    }
}
