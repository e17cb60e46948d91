package dev.subsoil.mines.solver.guess;

import dev.subsoil.mines.solver.count.Budget;
import dev.subsoil.mines.solver.count.Frontier;
import dev.subsoil.mines.solver.count.Odds;
import dev.subsoil.mines.solver.count.Region;
import dev.subsoil.mines.solver.logic.IntList;
import dev.subsoil.mines.solver.logic.Position;
import java.util.Arrays;

/** Chooses the guess most likely to win, in a position whose odds are known and in which no cell is certain. */
public final class Guesser {
    private static final int MOST_LAYOUTS = 1000;
    private static final long SEARCH_OPERATIONS = 2_000_000;
    private static final long TRIAL_OPERATIONS = 20_000_000;

    private final Position position;
    private final Odds odds;
    private final Trials trials;
    private final Traps traps;
    private final Lookahead lookahead;

    public Guesser(Position position, Odds odds, Frontier frontier) {
        this.position = position;
        this.odds = odds;
        this.trials = new Trials(position, odds, frontier);
        this.traps = new Traps(position, odds, trials);
        this.lookahead = new Lookahead(position, odds, trials, traps);
    }

    /** Returns the best cell, given exact odds. */
    public int bestCell() {
        int cell = new CoinFlips(position).find();
        if (cell < 0) {
            cell = searchSealedRegion();
        }
        if (cell < 0) {
            cell = searchWholeGame();
        }
        if (cell < 0) {
            trials.allow(TRIAL_OPERATIONS);
            cell = traps.survey();
        }
        return cell < 0 ? lookahead.bestCell() : cell;
    }

    /** Returns the cell with the lowest risk, which is all that an estimate can support. */
    public int safestCell() {
        int safest = -1;
        for (int cell = 0; cell < position.frame().length(); cell++) {
            if (position.isUndecided(cell) && (safest < 0 || odds.risk(position, cell) < odds.risk(position, safest))) {
                safest = cell;
            }
        }
        return safest;
    }

    /** A sealed region is a game of its own, so it can be played perfectly however much else is left. */
    private int searchSealedRegion() {
        for (Region region : odds.regions()) {
            if (region.leanestLayouts() <= MOST_LAYOUTS && region.isSealed(position)) {
                return Endgame.bestCell(position, region.cells(), region.fewestMines(), new Budget(SEARCH_OPERATIONS));
            }
        }
        return -1;
    }

    private int searchWholeGame() {
        if (position.undecidedCount() > Long.SIZE || odds.layouts() > MOST_LAYOUTS) {
            return -1;
        }
        IntList cells = new IntList();
        for (Region region : odds.regions()) {
            Arrays.stream(region.cells()).forEach(cells::add);
        }
        for (int cell = 0; cell < position.frame().length(); cell++) {
            if (position.isUntouched(cell)) {
                cells.add(cell);
            }
        }
        return Endgame.bestCell(position, cells.toArray(), position.minesLeft(), new Budget(SEARCH_OPERATIONS));
    }
}
