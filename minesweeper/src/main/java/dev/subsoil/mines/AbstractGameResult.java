package dev.subsoil.mines;

import dev.subsoil.core.internal.ValueStyle;
import org.immutables.value.Value;

/** One row of the {@link Statistics}: a board that was won or lost. */
@Value.Immutable
@ValueStyle
abstract class AbstractGameResult {
    /** Returns the board's height. */
    public abstract int rows();

    /** Returns the board's width. */
    public abstract int columns();

    /** Returns the number of mines. */
    public abstract int mines();

    /** Returns whether the board was won. */
    public abstract boolean success();

    /** Returns the time taken, in milliseconds, rounded to the game's time precision. */
    public abstract long millis();

    /** Returns the layout's 3BV. */
    public abstract int bbbv();

    /** Returns the reveals, flags and chords that the player tried, those that did nothing included. */
    public abstract long clicks();

    /** Returns whether the player used undo or a hint. */
    public abstract boolean assisted();
}
