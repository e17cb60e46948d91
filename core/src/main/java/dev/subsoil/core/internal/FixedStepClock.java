package dev.subsoil.core.internal;

import java.util.function.Consumer;

/**
 * Turns frames of any length into steps of 1/60 s, and latches presses that would fall between two steps.
 *
 * @param <I> the input
 */
public final class FixedStepClock<I> {
    public static final int STEPS_PER_SECOND = 60;
    public static final long UNITS_PER_STEP = FrameTime.UNITS_PER_SECOND / STEPS_PER_SECOND;

    /** Keeps alive a press that the next step would otherwise miss. */
    public interface Latch<I> {
        /** Returns the input for the next step, from what was latched so far and what is held now. */
        I merge(I latched, I held);
    }

    private final I idle;
    private long accumulator;
    private I latched;

    public FixedStepClock(I idle, long accumulator, I latched) {
        this.idle = idle;
        this.accumulator = accumulator;
        this.latched = latched;
    }

    /** Banks a frame and runs the steps that it completes. */
    public void advance(double dt, I held, Latch<I> latch, Consumer<I> step) {
        long units = FrameTime.units(dt);
        latched = latch.merge(latched, held);
        long banked = accumulator + units;
        accumulator = banked % UNITS_PER_STEP;
        I input = latched;
        for (long due = banked / UNITS_PER_STEP; due > 0; due--) {
            latched = idle;
            step.accept(input);
            input = held;
        }
    }

    /** Forgets the time and the presses that no step has used. */
    public void clear() {
        accumulator = 0;
        latched = idle;
    }

    public double alpha() {
        return (double) accumulator / UNITS_PER_STEP;
    }

    public long accumulator() {
        return accumulator;
    }

    public I latched() {
        return latched;
    }

    public FixedStepClock<I> copy() {
        return new FixedStepClock<>(idle, accumulator, latched);
    }
}
