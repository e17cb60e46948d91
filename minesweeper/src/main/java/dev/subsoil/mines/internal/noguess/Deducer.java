package dev.subsoil.mines.internal.noguess;

import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Frontier;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.HiddenMines;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;
import dev.subsoil.mines.solver.Grade;
import java.util.ArrayList;
import java.util.List;

/** Plays a board by deduction alone, always taking the simplest kind that makes progress. */
public final class Deducer {
    // Measured weights, which make a unit of work a microsecond or less.
    private static final int OPERATIONS_PER_UNIT = 128;
    private static final int OPERATIONS_PER_CELL_PLAYED = 12;
    private static final int OPERATIONS_PER_STALL = 300;

    private final Position position;
    private final Frontier frontier;
    private final Odds odds;
    private final long budget;
    private final int cells;
    private long operations;

    /** Makes a deducer that may spend a budget each time that the simple rules stall. */
    public Deducer(Frame frame, long budget) {
        this.position = new Position(frame);
        this.frontier = new Frontier(frame);
        this.odds = new Odds(frontier, frame.length());
        this.budget = budget;
        this.cells = frame.grid().size();
    }

    Position position() {
        return position;
    }

    /** Returns the work done so far, in the units of {@code Simulation.workDone}. */
    long work() {
        return operations / OPERATIONS_PER_UNIT;
    }

    public void start(HiddenMines hidden, int first) {
        operations += (long) OPERATIONS_PER_CELL_PLAYED * cells;
        position.cover(hidden.mineCount());
        hidden.open(position, first);
    }

    /** Plays on, and returns the hardest grade that it took to finish, or {@code GUESS} if the cap is too low. */
    public Grade play(HiddenMines hidden, Grade cap) {
        Grade hardest = Grade.SINGLE;
        for (hidden.openSafeCells(position); !position.isCleared(); hidden.openSafeCells(position)) {
            Grade grade = step(cap);
            if (grade == Grade.GUESS) {
                return grade;
            }
            hardest = grade.compareTo(hardest) > 0 ? grade : hardest;
        }
        return hardest;
    }

    private Grade step(Grade cap) {
        if (cap.compareTo(Grade.PAIR) >= 0 && position.applyPair()) {
            return Grade.PAIR;
        }
        if (cap.compareTo(Grade.REGION) >= 0 && applyRegions()) {
            return Grade.REGION;
        }
        return cap.compareTo(Grade.MINE_COUNT) >= 0 && applyMineCount() ? Grade.MINE_COUNT : Grade.GUESS;
    }

    private boolean applyRegions() {
        List<IntList> safe = new ArrayList<>();
        List<IntList> mines = new ArrayList<>();
        Budget allowance = new Budget(budget);
        frontier.forEachPiece(position, allowance, (piece, core) -> {
            safe.add(piece.proven(false));
            mines.add(piece.proven(true));
        });
        countStall(allowance);
        int before = position.undecidedCount();
        safe.forEach(cells -> decide(cells, false));
        mines.forEach(cells -> decide(cells, true));
        return position.undecidedCount() < before;
    }

    private void decide(IntList cells, boolean mine) {
        while (!cells.isEmpty()) {
            int cell = cells.pop();
            if (position.isUndecided(cell)) {
                position.decide(cell, mine);
            }
        }
    }

    private boolean applyMineCount() {
        Budget allowance = new Budget(budget);
        boolean binds = odds.countIfTotalBinds(position, allowance);
        countStall(allowance);
        if (!binds) {
            return false;
        }
        odds.weigh();
        return odds.decideCertainCells(position);
    }

    private void countStall(Budget allowance) {
        operations += OPERATIONS_PER_STALL + cells / 8 + budget - allowance.left();
    }
}
