package dev.subsoil.dig.match;

/** What a {@link Match} is doing on this machine. */
public enum MatchStatus {
    /** Play has not begun: the host has not answered, or a seat is not ready. */
    WAITING,
    /** This guest is far behind the others, and is playing their steps at speed. */
    CATCHING_UP,
    /** The game is running. */
    PLAYING,
    /** The game stands still until somebody's inputs arrive. */
    STALLED,
    /** The host has ended the match, and is sending its last steps to the guests. */
    CLOSING,
    /** Nothing more will be played or sent. */
    OVER
}
