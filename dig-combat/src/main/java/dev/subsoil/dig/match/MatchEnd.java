package dev.subsoil.dig.match;

/**
 * Why a match has ended on this machine.
 *
 * @param kind the cause
 * @param message the cause in one sentence
 */
public record MatchEnd(Kind kind, String message) {
    /** The causes. Later releases may add some. */
    public enum Kind {
        /** The host ended the match for all, and every peer that sees this stands at the same step. */
        FINISHED,
        /** This guest left. */
        LEFT,
        /** The host fell silent, or its connection closed. */
        HOST_LOST,
        /** There is no room for this guest, or its protocol, edition, config or rules are not the host's. */
        REFUSED,
        /** The same inputs gave this guest another game than the host, as a rule that is not deterministic does. */
        DIFFERED
    }
}
