package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Frontier;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.count.Region;
import dev.subsoil.mines.internal.count.Task;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;
import org.jspecify.annotations.Nullable;

/**
 * Chooses the guess most likely to win, in a position whose odds are exact and in which no cell is certain. It takes
 * first the risks that are due anyway, then looks ahead, and then searches to the end if it can.
 */
public final class Guesser implements Task {
    /** The stage that chose a guess. */
    public enum Method {
        COIN_FLIP,
        SEALED_POCKET,
        TRAP,
        LOOKAHEAD,
        ENDGAME
    }

    private static final long TRAP_BUDGET = 10_000_000;
    private static final long LOOKAHEAD_BUDGET = 30_000_000;

    /** With so few layouts the endgame search needs no good first try. */
    private static final int FEW_LAYOUTS = 200;

    private final Position position;
    private final Odds odds;
    private final Trials trials;
    private final Traps traps;
    private final Lookahead lookahead;
    private SearchLimits limits = SearchLimits.NARROW;

    /** The stage in hand, or null once the cell is chosen. */
    private @Nullable Task stage;

    private Method method = Method.LOOKAHEAD;
    private int cell;
    private double winChance;

    public Guesser(Position position, Odds odds, Frontier frontier) {
        this(position, odds, frontier, Judges.fitted());
    }

    Guesser(Position position, Odds odds, Frontier frontier, Judges judges) {
        this.position = position;
        this.odds = odds;
        this.trials = new Trials(position, odds, frontier);
        this.traps = new Traps(position, odds, trials);
        this.lookahead = new Lookahead(position, odds, trials, traps, judges);
    }

    /** Starts on the position as it now stands, which must not change until the cell is chosen. */
    public void begin(SearchLimits searchLimits) {
        limits = searchLimits;
        method = Method.COIN_FLIP;
        winChance = Double.NaN;
        cell = new CoinFlips(position).find();
        stage = cell >= 0 ? null : searchSealedRegion();
    }

    @Override
    public boolean advance(Budget slice) {
        while (stage != null && stage.advance(slice)) {
            stage = stageAfter(stage);
        }
        return stage == null;
    }

    /** Returns the chosen cell. */
    public int cell() {
        return cell;
    }

    public Method method() {
        return method;
    }

    /** Returns the chance of a win that the search found, if the whole game was searched, and otherwise NaN. */
    double winChance() {
        return winChance;
    }

    Lookahead lookahead() {
        return lookahead;
    }

    private @Nullable Task stageAfter(Task finished) {
        if (finished instanceof Endgame endgame) {
            boolean wholeGame = method == Method.ENDGAME;
            cell = endgame.bestCell();
            winChance = wholeGame && endgame.isSolved() ? endgame.wins() / odds.layouts() : Double.NaN;
            return wholeGame || endgame.isSolved() ? null : surveyTraps();
        }
        if (finished instanceof Traps && traps.freeCell() < 0) {
            method = Method.LOOKAHEAD;
            trials.allow(LOOKAHEAD_BUDGET);
            lookahead.begin(limits);
            return lookahead;
        }
        cell = finished instanceof Traps ? traps.freeCell() : lookahead.bestCell();
        return isEndgame(limits.mostLayouts()) ? searchWholeGame(cell) : null;
    }

    /** A sealed region is a game of its own, so it can be played perfectly however much else is left. */
    private Task searchSealedRegion() {
        for (Region region : odds.regions()) {
            if (region.leanestLayouts() <= limits.mostLayouts() && region.isSealed(position)) {
                method = Method.SEALED_POCKET;
                int[] cells = region.cells();
                return new Endgame(position, cells, region.fewestMines(), cells[0], limits.searchBudget());
            }
        }
        return isEndgame(FEW_LAYOUTS) ? searchWholeGame(odds.safestCell(position)) : surveyTraps();
    }

    private Task surveyTraps() {
        method = Method.TRAP;
        trials.allow(TRAP_BUDGET);
        traps.begin();
        return traps;
    }

    private boolean isEndgame(int mostLayouts) {
        return position.undecidedCount() <= Long.SIZE && odds.layouts() <= mostLayouts;
    }

    private Task searchWholeGame(int favourite) {
        IntList cells = new IntList();
        for (Region region : odds.regions()) {
            for (int member : region.cells()) {
                cells.add(member);
            }
        }
        for (int other = 0; other < position.frame().length(); other++) {
            if (position.isUntouched(other)) {
                cells.add(other);
            }
        }
        method = Method.ENDGAME;
        return new Endgame(position, cells.toArray(), position.minesLeft(), favourite, limits.searchBudget());
    }
}
