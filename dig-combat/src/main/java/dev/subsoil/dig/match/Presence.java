package dev.subsoil.dig.match;

/** Who is in a seat of a {@link Match}, as the host sees it. */
public enum Presence {
    // Packets hold these by their order.

    /** Nobody, and the game goes on without that seat. */
    EMPTY,
    /** A guest who is still getting the game, or is catching up with it. */
    JOINING,
    /** A player who is in the game, or ready for its start. */
    PLAYING,
    /** A player who has sent nothing for half a second, and will be dropped if that lasts. */
    QUIET;

    /** Returns whether steps wait for this seat's inputs. */
    boolean isAwaited() {
        return this == PLAYING || this == QUIET;
    }
}
