package dev.subsoil.mines.internal.count;

import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;
import java.util.BitSet;

/**
 * Risks for a position that is too tangled to count. Each piece of the frontier is counted alone, as if the rest of
 * the board had the average density. A risk is 0 or 1 only where a piece proves it.
 */
final class Estimate {
    /** How near to certainty an unproven risk may come. */
    private static final double MARGIN = 1e-6;

    private final Position position;
    private final Frontier frontier;
    private final double[] risks;
    private final double[] pieceRisks;
    private final BitSet estimated = new BitSet();
    private boolean possible = true;
    private double untouchedRisk;

    Estimate(Position position, Frontier frontier, double[] risks) {
        this.position = position;
        this.frontier = frontier;
        this.risks = risks;
        this.pieceRisks = new double[risks.length];
    }

    /** Writes the risks of the cells on the frontier, and returns false if it found a contradiction. */
    boolean make(Budget budget) {
        double minesToSafe = (position.minesLeft() + 0.5) / (position.undecidedCount() - position.minesLeft() + 0.5);
        frontier.forEachPiece(position, budget, (piece, coreClues) -> {
            possible &= !piece.isImpossible();
            if (possible) {
                piece.weigh(Tally.powers(minesToSafe, piece.layouts().length(), frontier.isWide()), pieceRisks);
                take(piece, coreClues);
            }
        });
        double untouchedMines = position.minesLeft();
        for (int cell = estimated.nextSetBit(0); cell >= 0; cell = estimated.nextSetBit(cell + 1)) {
            untouchedMines -= risks[cell];
        }
        untouchedRisk = unproven(untouchedMines / Math.max(1, position.undecidedCount() - estimated.cardinality()));
        return possible;
    }

    private void take(Region piece, int coreClues) {
        for (int i = 0; i < coreClues; i++) {
            long clue = piece.clues()[i];
            for (int rest = Clues.mask(clue); rest != 0; rest &= rest - 1) {
                int cell = position.frame().firstNeighbor(Clues.cell(clue), rest);
                if (!estimated.get(cell)) {
                    estimated.set(cell);
                    risks[cell] = unproven(pieceRisks[cell]);
                }
            }
        }
        prove(piece.proven(false), 0);
        prove(piece.proven(true), 1);
    }

    private void prove(IntList cells, double risk) {
        while (!cells.isEmpty()) {
            int cell = cells.pop();
            possible &= !estimated.get(cell) || risks[cell] != 1 - risk;
            estimated.set(cell);
            risks[cell] = risk;
        }
    }

    private static double unproven(double risk) {
        return Math.min(Math.max(risk, MARGIN), 1 - MARGIN);
    }

    double untouchedRisk() {
        return untouchedRisk;
    }
}
