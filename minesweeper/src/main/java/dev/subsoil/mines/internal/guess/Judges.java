package dev.subsoil.mines.internal.guess;

/** The judge of an outcome by itself, and the judge that also sees the move after it. */
record Judges(Judge oneMove, Judge twoMoves) {
    static Judges fitted() {
        return new Judges(Network.of(Weights.ONE_MOVE), Network.of(Weights.TWO_MOVES));
    }
}
