package dev.subsoil.examples.dig.window;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.examples.dig.view.Caption;
import java.util.List;
import java.util.OptionalInt;

/** What a {@link DigWindow} shows: a game, and a way to move it on. It is only ever called from one thread. */
public interface Session {
    DigCombat game();

    /** Returns whether there is a game yet. A guest has none until the host has sent it. */
    default boolean hasGame() {
        return true;
    }

    /** Returns the one seat that is played here, if the others are played elsewhere. */
    default OptionalInt ownSeat() {
        return OptionalInt.empty();
    }

    /** Removes and returns the events to show and sound. */
    default List<DigEvent> drain() {
        return game().drain();
    }

    /** Lets the seconds of one frame pass. */
    void advance(double seconds, Keyboard keys);

    /** Returns the part of a step to interpolate by. */
    double alpha();

    Caption caption();

    /** Reacts to a key going down, given as a code of {@link KeyEvent}. */
    void press(int key);

    /** Reacts to the mouse being held at a fraction of the window's width. */
    default void point(double across) {}

    /** Reacts to the player turning to another window. */
    default void loseFocus() {}

    /** Hears that the player wants to close the window, and returns whether it closes. */
    default boolean mayClose() {
        return true;
    }
}
