package dev.subsoil.mines.internal.guess;

/**
 * How far the choice of a guess may search.
 *
 * @param cutoff the share of the best candidate's promise that another needs to be tried
 * @param untouchedTried how many cells that no clue touches are candidates
 * @param finalists how many of the best candidates are followed for a second move
 * @param mostLayouts the most layouts that the endgame search takes on
 * @param searchBudget the operations that one endgame search may take
 */
public record Reach(double cutoff, int untouchedTried, int finalists, int mostLayouts, long searchBudget) {
    public static final Reach SHORT = new Reach(0.92, 3, 0, 300, 500_000);
    public static final Reach LONG = new Reach(0.88, 8, 4, 8000, 40_000_000);
}
