package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.logic.Overlap;
import dev.subsoil.mines.internal.logic.Position;

/** Estimates, with no counting, how likely a cell's number is to prove other cells safe. */
final class Progress {
    private Progress() {}

    /**
     * Returns roughly the chance that a safe cell's number clears its neighbours. Where it sees all the cells of a clue,
     * their mines are known and only the other neighbours need be clear. It is 0 if the number can tell nothing.
     */
    static double chance(Position position, Odds odds, int cell) {
        double clear = 1;
        for (int rest = Overlap.beyondClues(position, cell); rest != 0; rest &= rest - 1) {
            double risk = odds.risk(position, position.frame().firstNeighbor(cell, rest));
            clear *= risk == 1 ? 1 : 1 - risk;
        }
        return clear == 1 ? 0 : clear;
    }
}
