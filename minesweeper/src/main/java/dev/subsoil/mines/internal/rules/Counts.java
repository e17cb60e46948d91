package dev.subsoil.mines.internal.rules;

/** How many of a board's cells are revealed and safe, how many are flagged, and how many mines went off. */
public record Counts(int revealed, int flags, int hits) {
    static final Counts NONE = new Counts(0, 0, 0);

    Counts plus(int moreRevealed, int moreFlags, int moreHits) {
        return new Counts(revealed + moreRevealed, flags + moreFlags, hits + moreHits);
    }
}
