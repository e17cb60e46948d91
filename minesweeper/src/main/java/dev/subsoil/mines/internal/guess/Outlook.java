package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Clues;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.count.Region;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;

/**
 * The facts about a position by which a guess that leads to it is judged. A <i>lead</i> is a safe cell beside an
 * uncertain one, which may tell something for free. A cell is <i>outward</i> if it has an untouched neighbour, so that
 * progress there may carry on across the board. A cell's <i>variance</i> is its risk times its safety.
 */
final class Outlook {
    /** Stands for so many leads that more would make no difference. */
    private static final int PLENTY = 8;

    /** No guess counts as worse than a coin flip. */
    private static final double WORST_RISK = 0.5;

    /** What a guess that makes no progress is reckoned to cost, in choosing the next guess. */
    private static final double STALL_COST = 0.1;

    private final Position position;
    private final Frame frame;
    private final Odds odds;
    private final int[] corners;
    private int nextCell;
    private double bestProgress;

    int leads;
    int outwardLeads;

    /** Roughly the chance that no lead proves another cell safe. */
    double stallChance;

    /** The same, of the outward leads. */
    double outwardStallChance;

    /** The summed variance of the leads' neighbours, which is what the leads can tell about. */
    double varianceByLeads;

    // The three lowest risks above zero, of cells that may tell something, and the lowest of an outward cell.
    double leastRisk;
    double secondRisk;
    double thirdRisk;
    double leastOutwardRisk;

    /** The least that a next guess would cost, counting its risk and its chance of leading nowhere. */
    double nextGuessCost;

    // The summed variance of the frontier's cells: of all, of those that are not outward, of those in regions with no
    // outward cell, and of all again but counting for more the fewer safe neighbours they can expect.
    double variance;
    double inwardVariance;
    double pocketVariance;
    double hemmedVariance;

    /** The lowest risk of each region, summed, and counting for more the fewer of its cells are outward. */
    double forcedRisk;

    /** Roughly how many pairs of cells will turn out to be 50/50s. */
    double pairTraps;

    /** The clues that need one of two cells, from which 50/50s are made. */
    int links;

    int frontier;
    int regions;
    int undecided;
    int minesLeft;
    int untouched;
    double untouchedRisk;
    int untouchedCorners;

    Outlook(Position position, Odds odds) {
        this.position = position;
        this.frame = position.frame();
        this.odds = odds;
        Grid grid = frame.grid();
        this.corners = frame.wraps()
                ? new int[0]
                : new int[] {
                    frame.index(0, 0),
                    frame.index(grid.width() - 1, 0),
                    frame.index(0, grid.height() - 1),
                    frame.index(grid.width() - 1, grid.height() - 1)
                };
    }

    /** Returns the cell that plain play would open next: the best lead, or else the cheapest guess; or -1. */
    int nextCell() {
        return nextCell;
    }

    /** Sums up the position as it now stands, whose odds have been weighed. */
    void survey() {
        reset();
        IntList safe = position.safeCells();
        for (int i = 0; i < safe.size(); i++) {
            if (position.isSafe(safe.get(i))) {
                noteCell(safe.get(i), 0);
            }
        }
        for (Region region : odds.regions()) {
            noteRegion(region);
        }
        noteUntouchedCells();
        if ((untouched > 0 && untouchedRisk == 0) || odds.layouts() == 1) {
            leads = PLENTY;
            stallChance = 0;
            outwardStallChance = 0;
        }
    }

    private void reset() {
        leads = outwardLeads = links = frontier = untouchedCorners = 0;
        nextCell = -1;
        bestProgress = forcedRisk = 0;
        stallChance = outwardStallChance = 1;
        leastRisk = secondRisk = thirdRisk = leastOutwardRisk = nextGuessCost = WORST_RISK;
        varianceByLeads = variance = inwardVariance = pocketVariance = hemmedVariance = pairTraps = 0;
        regions = odds.regions().size();
        undecided = position.undecidedCount();
        minesLeft = position.minesLeft();
        untouched = odds.untouchedCount();
        untouchedRisk = odds.untouchedRisk();
    }

    private void noteRegion(Region region) {
        double before = variance;
        int outward = 0;
        double least = WORST_RISK;
        for (int cell : region.cells()) {
            double risk = odds.risk(position, cell);
            if (risk < 1) {
                outward += noteCell(cell, risk) ? 1 : 0;
                least = Math.min(least, risk);
            }
        }
        pocketVariance += outward > 0 ? 0 : variance - before;
        forcedRisk += least / (1 + outward);
        for (long clue : region.clues()) {
            links += Integer.bitCount(Clues.mask(clue)) == 2 ? 1 : 0;
        }
    }

    /** Takes in a cell that is not certainly a mine, and returns whether it is outward. */
    private boolean noteCell(int cell, double risk) {
        boolean outward = false;
        double safeNeighbors = 0;
        double varianceAround = 0;
        for (int rest = position.undecidedAround(cell); rest != 0; rest &= rest - 1) {
            int neighbor = frame.firstNeighbor(cell, rest);
            double neighborRisk = odds.risk(position, neighbor);
            outward |= position.isUntouched(neighbor);
            safeNeighbors += 1 - neighborRisk;
            varianceAround += neighborRisk * (1 - neighborRisk);
        }
        if (risk > 0) {
            double own = risk * (1 - risk);
            frontier++;
            variance += own;
            inwardVariance += outward ? 0 : own;
            hemmedVariance += own / (0.5 + safeNeighbors * safeNeighbors);
            // Not +=, as TeaVM's JavaScript drops the brackets of a + (b + c), which changes the last bit.
            pairTraps =
                    trapChance(cell, risk, 1, frame.stride()) + trapChance(cell, risk, frame.stride(), 1) + pairTraps;
            noteGuess(cell, risk, outward);
        } else if (varianceAround > 0 && leads < PLENTY) {
            noteLead(cell, outward, varianceAround);
        }
        return outward;
    }

    private void noteLead(int cell, boolean outward, double varianceAround) {
        double progress = Progress.chance(position, odds, cell);
        if (progress > 0) {
            leads++;
            nextCell = progress > bestProgress ? cell : nextCell;
            bestProgress = Math.max(bestProgress, progress);
            outwardLeads += outward ? 1 : 0;
            stallChance *= 1 - progress;
            outwardStallChance *= outward ? 1 - progress : 1;
            varianceByLeads += varianceAround;
        }
    }

    private void noteGuess(int cell, double risk, boolean outward) {
        leastOutwardRisk = outward ? Math.min(leastOutwardRisk, risk) : leastOutwardRisk;
        if (risk < thirdRisk || risk < nextGuessCost) {
            double progress = Progress.chance(position, odds, cell);
            if (progress > 0) {
                noteRisk(risk);
                noteGuessCost(cell, risk, progress);
            }
        }
    }

    private void noteGuessCost(int cell, double risk, double progress) {
        double cost = risk + STALL_COST * (1 - progress);
        nextCell = cost < nextGuessCost && leads == 0 ? cell : nextCell;
        nextGuessCost = Math.min(nextGuessCost, cost);
    }

    private void noteRisk(double risk) {
        thirdRisk = Math.min(thirdRisk, Math.max(secondRisk, risk));
        secondRisk = Math.min(secondRisk, Math.max(leastRisk, risk));
        leastRisk = Math.min(leastRisk, risk);
    }

    private void noteUntouchedCells() {
        int freshCorner = -1;
        for (int corner : corners) {
            if (position.isUntouched(corner)) {
                untouchedCorners++;
                freshCorner = corner;
            }
        }
        for (int i = 0; i < Math.min(3, untouched); i++) {
            noteRisk(untouchedRisk);
        }
        if (untouched > 0 && untouchedRisk < 1) {
            double safety = 1 - untouchedRisk;
            // A corner has three neighbours to clear, and the next best cell five.
            double progress = safety * safety * safety;
            progress = untouchedCorners > 0 ? progress : progress * safety * safety;
            leastOutwardRisk = Math.min(leastOutwardRisk, untouchedRisk);
            noteGuessCost(freshCorner, untouchedRisk, progress);
        }
    }

    /** Returns roughly the chance that a cell and the next along hold one mine, and only mines could tell which. */
    private double trapChance(int cell, double risk, int along, int across) {
        int second = cell + along;
        if (!frame.grid().isFlatSquare() || !position.isUndecided(second) || odds.risk(position, second) != risk) {
            return 0;
        }
        double chance = 2 * risk * (1 - risk);
        for (int rest = position.cluesAround(cell); rest != 0; rest &= rest - 1) {
            chance = position.need(frame.firstNeighbor(cell, rest)) == 1 ? 2 * risk : chance;
        }
        for (int side = -across; side <= across; side += across) {
            chance = chance * blindness(cell - along + side) * blindness(second + along + side);
        }
        return chance;
    }

    /** Returns the chance that a cell will never show a number. */
    private double blindness(int cell) {
        if (position.isUndecided(cell)) {
            return odds.risk(position, cell);
        }
        return position.isOpen(cell) || position.isSafe(cell) ? 0 : 1;
    }
}
