package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.count.Region;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;

/** The few facts about a position by which a guess that leads to it is judged. */
final class Outlook {
    /** Stands for so many leads that more would make no difference. */
    private static final int PLENTY = 9;

    /** No guess counts as worse than a coin flip. */
    private static final double WORST_RISK = 0.5;

    private final Position position;
    private final Odds odds;
    private int leads;
    private int bestLead = -1;
    private double bestZeroChance = -1;
    private double noZeroChance = 1;
    private double least = WORST_RISK;
    private double second = WORST_RISK;
    private double third = WORST_RISK;
    private double doubt;

    Outlook(Position position, Odds odds) {
        this.position = position;
        this.odds = odds;
        IntList safe = position.safeCells();
        for (int i = 0; i < safe.size(); i++) {
            if (position.isSafe(safe.get(i))) {
                noteSafeCell(safe.get(i));
            }
        }
        for (Region region : odds.regions()) {
            for (int cell : region.cells()) {
                double risk = odds.risk(position, cell);
                doubt += risk * (1 - risk);
                if (risk == 0) {
                    noteSafeCell(cell);
                } else {
                    noteRisk(risk);
                }
            }
        }
        for (int i = 0; i < Math.min(3, odds.untouchedCount()); i++) {
            noteRisk(odds.untouchedRisk());
        }
        if (least == 0 || odds.layouts() == 1) {
            leads = PLENTY;
            noZeroChance = 0;
        }
    }

    private void noteSafeCell(int cell) {
        double zeroChance = 1;
        for (int rest = position.undecidedAround(cell); rest != 0; rest &= rest - 1) {
            double risk = odds.risk(position, position.frame().firstNeighbor(cell, rest));
            zeroChance *= risk == 1 ? 1 : 1 - risk;
        }
        if (zeroChance < 1) {
            leads++;
            noZeroChance *= 1 - zeroChance;
            bestLead = zeroChance > bestZeroChance ? cell : bestLead;
            bestZeroChance = Math.max(zeroChance, bestZeroChance);
        }
    }

    private void noteRisk(double risk) {
        third = Math.min(third, Math.max(second, risk));
        second = Math.min(second, Math.max(least, risk));
        least = Math.min(least, risk);
    }

    /** Returns the number of <i>leads</i>: safe cells beside a doubtful one, which may tell something for free. */
    int leads() {
        return leads;
    }

    /** Returns roughly the chance that no lead clears all its doubtful neighbours. */
    double noZeroChance() {
        return noZeroChance;
    }

    /** Returns the lowest risk above zero. */
    double leastRisk() {
        return least;
    }

    /** Returns the sum of the next two lowest risks. */
    double runnersUp() {
        return second + third;
    }

    /** Returns the summed variance of the frontier's cells. */
    double doubt() {
        return doubt;
    }

    int untouched() {
        return odds.untouchedCount();
    }

    double untouchedRisk() {
        return odds.untouchedRisk();
    }

    int regions() {
        return odds.regions().size();
    }

    /** Returns the cell that plain play would open next: the best lead, or else the safest that may tell; or -1. */
    int nextCell() {
        if (leads > 0) {
            return bestLead;
        }
        int safest = -1;
        double lowest = 1;
        for (Region region : odds.regions()) {
            for (int cell : region.cells()) {
                double risk = odds.risk(position, cell);
                if (risk > 0 && risk < lowest && position.undecidedAround(cell) != 0) {
                    lowest = risk;
                    safest = cell;
                }
            }
        }
        return odds.untouchedCount() > 0 && odds.untouchedRisk() < lowest ? mostShelteredUntouchedCell() : safest;
    }

    private int mostShelteredUntouchedCell() {
        int best = -1;
        int fewest = Integer.MAX_VALUE;
        for (int cell = 0; cell < position.frame().length(); cell++) {
            if (position.isUntouched(cell) && Integer.bitCount(position.undecidedAround(cell)) < fewest) {
                fewest = Integer.bitCount(position.undecidedAround(cell));
                best = cell;
            }
        }
        return best;
    }
}
