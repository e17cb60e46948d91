package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Frontier;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.count.Region;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;
import java.util.Arrays;

/** Chooses the guess most likely to win, in a position whose odds are exact and in which no cell is certain. */
public final class Guesser {
    private static final long TRAP_BUDGET = 10_000_000;
    private static final long LOOKAHEAD_BUDGET = 30_000_000;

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

    /** Takes first the risks that are due anyway, then looks ahead, and then searches to the end if it can. */
    public int bestCell(Reach reach) {
        int due = new CoinFlips(position).find();
        if (due < 0) {
            due = searchSealedRegion(reach);
        }
        if (due >= 0) {
            return due;
        }
        trials.allow(TRAP_BUDGET);
        int favourite = traps.survey();
        if (favourite < 0) {
            trials.allow(LOOKAHEAD_BUDGET);
            favourite = lookahead.bestCell(reach);
        }
        boolean endgame = position.undecidedCount() <= Long.SIZE && odds.layouts() <= reach.mostLayouts();
        return endgame ? searchWholeGame(favourite, reach) : favourite;
    }

    /** A sealed region is a game of its own, so it can be played perfectly however much else is left. */
    private int searchSealedRegion(Reach reach) {
        for (Region region : odds.regions()) {
            if (region.leanestLayouts() <= reach.mostLayouts() && region.isSealed(position)) {
                Budget budget = new Budget(reach.searchBudget());
                int cell = Endgame.bestCell(position, region.cells(), region.fewestMines(), region.cells()[0], budget);
                return budget.isSpent() ? -1 : cell;
            }
        }
        return -1;
    }

    private int searchWholeGame(int favourite, Reach reach) {
        IntList cells = new IntList();
        for (Region region : odds.regions()) {
            Arrays.stream(region.cells()).forEach(cells::add);
        }
        for (int cell = 0; cell < position.frame().length(); cell++) {
            if (position.isUntouched(cell)) {
                cells.add(cell);
            }
        }
        Budget budget = new Budget(reach.searchBudget());
        return Endgame.bestCell(position, cells.toArray(), position.minesLeft(), favourite, budget);
    }
}
