package dev.subsoil.mines.internal.guess;

/**
 * How far the choice of a guess may search.
 *
 * @param cutoff the share of the best candidate's promise that another needs to be tried
 * @param mostTried the most candidates that are scored
 * @param untouchedTried how many cells that no clue touches are candidates
 * @param finalists how many of the best candidates are followed for a second move
 * @param mostLayouts the most layouts that the endgame search takes on
 * @param searchBudget the operations that one endgame search may take
 */
public record SearchLimits(
        double cutoff, int mostTried, int untouchedTried, int finalists, int mostLayouts, long searchBudget) {
    public static final SearchLimits NARROW = new SearchLimits(0.92, 6, 3, 0, 300, 500_000);
    public static final SearchLimits WIDE = new SearchLimits(0.84, 20, 8, 4, 30_000, 30_000_000);
}
