package dev.subsoil.mines.internal.guess;

/** The judge of an outcome by itself, and the judge that also sees the move after it. */
record Judges(Judge oneMove, Judge twoMoves) {
    private static final Network ONE_MOVE = Network.of(Weights.ONE_MOVE);
    private static final Network TWO_MOVES = Network.of(Weights.TWO_MOVES);

    /** Returns judges for one thread, which share their weights with all others. */
    static Judges fitted() {
        return new Judges(ONE_MOVE.forAnotherThread(), TWO_MOVES.forAnotherThread());
    }
}
