package dev.subsoil.mines.internal.fair;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Frontier;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;
import dev.subsoil.mines.view.PlayerView;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/**
 * Answers the two questions that fair and strict guessing ask about one position of a board in play. Replays depend on
 * its answers, and so on its budget, the costs and the order of counting, and the order of its draws.
 */
public final class Redealer {
    private static final long BUDGET = 30_000_000;

    /** Past the budget, the mines that numbers touch move only within this many steps of the cell. */
    private static final int REACH = 4;

    // Weights that make a unit of work a microsecond or less.
    private static final int OPERATIONS_PER_UNIT = 128;
    private static final int OPERATIONS_PER_CELL = 8;

    private final Frame frame;
    private final Position position;
    private final Odds odds;
    private final long budget;
    private long operations;

    /** Takes a view that some layout fits. */
    public Redealer(PlayerView view) {
        this(view, BUDGET);
    }

    Redealer(PlayerView view, long budget) {
        this.frame = new Frame(new Grid(view.geometry()));
        this.position = new Position(frame);
        this.odds = new Odds(new Frontier(frame), frame.length());
        this.budget = budget;
        position.read(view);
        position.applySimpleRules();
        chargeForEachCell();
    }

    /** Returns whether some hidden cell is certainly safe. Past the budget, that takes a proof from nearby numbers. */
    public boolean anyCellIsSafe() {
        if (!position.safeCells().isEmpty()) {
            return true;
        }
        odds.assess(position, budget);
        operations += odds.assessmentCost();
        int safest = odds.safestCell(position);
        return safest >= 0 && odds.risk(position, safest) == 0;
    }

    /**
     * Returns a layout drawn evenly among all that fit the view and have a hidden cell safe, or a mine. If there is none
     * it returns nothing, and leaves the generator as it was. Past the budget, it draws among those that agree with the
     * present layout wherever a number touches a cell that is far from this one.
     *
     * @param index the grid's number for the cell
     */
    public Optional<Layout> redeal(Layout present, int index, boolean mine, Rng rng) {
        return redeal(present, new int[] {index}, mine, rng);
    }

    /** Does the same for all the cells of a chord at once. */
    public Optional<Layout> redeal(Layout present, int[] indices, boolean mine, Rng rng) {
        int[] cells = Arrays.stream(indices)
                .map(index -> frame.index(frame.grid().cell(index)))
                .toArray();
        if (Arrays.stream(cells).anyMatch(cell -> !position.isUndecided(cell) && position.isMine(cell) != mine)) {
            return Optional.empty();
        }
        Position trial = supposing(cells, mine);
        Odds.Result result = count(trial, budget);
        if (result == Odds.Result.OVER_BUDGET) {
            trial = supposing(cells, mine);
            keepFarCells(trial, cells[0], present);
            result = count(trial, BUDGET);
        }
        return result == Odds.Result.EXACT ? Optional.of(draw(trial, rng)) : Optional.empty();
    }

    /** Returns the work done so far, in the units of {@code Simulation.workDone}. */
    public long work() {
        return 1 + operations / OPERATIONS_PER_UNIT;
    }

    private Position supposing(int[] cells, boolean mine) {
        Position trial = new Position(frame);
        trial.copyFrom(position);
        for (int cell : cells) {
            if (trial.isUndecided(cell)) {
                trial.decide(cell, mine);
            }
        }
        chargeForEachCell();
        return trial;
    }

    private Odds.Result count(Position trial, long allowed) {
        Budget allowance = new Budget(allowed);
        Odds.Result result = trial.applySimpleRules() ? odds.count(trial, allowance) : Odds.Result.IMPOSSIBLE;
        operations += allowed - Math.max(0, allowance.left());
        return result;
    }

    private void keepFarCells(Position trial, int center, Layout present) {
        BitSet near = within(center);
        for (int cell = 0; cell < frame.length(); cell++) {
            if (trial.isUndecided(cell) && !trial.isUntouched(cell) && !near.get(cell)) {
                trial.decide(cell, present.isMine(frame.grid().index(frame.cell(cell))));
            }
        }
    }

    private BitSet within(int center) {
        BitSet near = new BitSet();
        near.set(center);
        for (int step = 0; step < REACH; step++) {
            BitSet inner = (BitSet) near.clone();
            for (int cell = inner.nextSetBit(0); cell >= 0; cell = inner.nextSetBit(cell + 1)) {
                for (int rest = frame.links(cell); rest != 0; rest &= rest - 1) {
                    near.set(frame.firstNeighbor(cell, rest));
                }
            }
        }
        return near;
    }

    private Layout draw(Position trial, Rng rng) {
        Grid grid = frame.grid();
        boolean[] mined = new boolean[grid.size()];
        for (int y = 0, index = 0; y < grid.height(); y++) {
            for (int x = 0; x < grid.width(); x++) {
                mined[index++] = trial.isMine(frame.index(x, y));
            }
        }
        IntList drawn = odds.draw(trial, rng);
        while (!drawn.isEmpty()) {
            Cell cell = frame.cell(drawn.pop());
            mined[grid.index(cell)] = true;
        }
        return Layout.of(grid, index -> mined[index]);
    }

    private void chargeForEachCell() {
        operations += (long) OPERATIONS_PER_CELL * frame.grid().size();
    }
}
