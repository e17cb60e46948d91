package dev.subsoil.dig.match;

/**
 * News of a match to show the player.
 *
 * @param kind what has happened
 * @param seat the seat that it concerns, or {@link dev.subsoil.dig.event.DigEvent#NO_SEAT}
 * @param message the news in one sentence, in which players count from 1
 */
public record MatchNotice(Kind kind, int seat, String message) {
    /** The kinds of news. Later releases may add some. */
    public enum Kind {
        /** A player is ready for the start, or has come into the running game. */
        JOINED,
        /** A player has fallen {@linkplain Presence#QUIET quiet}. */
        QUIET,
        /** A quiet player has been heard again in time. */
        BACK,
        /** A player has left or was dropped, and the game goes on without them. */
        LEFT,
        /** Only on the host: a guest found no room, speaks another protocol, or has another game. */
        TURNED_AWAY,
        /** Only on the host: a guest's game has come to differ from this one, and the guest has left. */
        DIFFERED,
        /** A rule threw in a confirmed step. The match goes on, but its replay will not verify. */
        RULE_FAILED
    }
}
