package dev.subsoil.mines.internal.proof;

import java.util.Arrays;

/** What has been settled about a puzzle's cells at one point of a proof, and what that leaves each clue to need. */
public final class Knowledge {
    private static final byte UNDECIDED = 0;
    private static final byte MINE = 1;
    private static final byte SAFE = 2;

    private final Puzzle puzzle;
    private final byte[] cells;
    private final int[] minesWanted;
    private final int[] safeWanted;

    public Knowledge(Puzzle puzzle) {
        this.puzzle = puzzle;
        this.cells = new byte[puzzle.cellCount()];
        this.minesWanted = new int[Math.max(puzzle.clueCount(), puzzle.total() + 1)];
        this.safeWanted = new int[minesWanted.length];
        Arrays.setAll(minesWanted, puzzle::need);
        Arrays.setAll(safeWanted, clue -> puzzle.cellsOf(clue).length - puzzle.need(clue));
    }

    public Knowledge(Knowledge other) {
        this.puzzle = other.puzzle;
        this.cells = other.cells.clone();
        this.minesWanted = other.minesWanted.clone();
        this.safeWanted = other.safeWanted.clone();
    }

    public Puzzle puzzle() {
        return puzzle;
    }

    /** Settles a cell that is undecided. */
    public void decide(int cell, boolean mine) {
        cells[cell] = mine ? MINE : SAFE;
        int[] wanted = mine ? minesWanted : safeWanted;
        for (int clue : puzzle.cluesOf(cell)) {
            wanted[clue]--;
        }
        if (puzzle.total() >= 0) {
            wanted[puzzle.total()]--;
        }
    }

    public boolean isUndecided(int cell) {
        return cells[cell] == UNDECIDED;
    }

    /** Returns whether a cell is settled as a mine, or as safe. */
    public boolean is(int cell, boolean mine) {
        return cells[cell] == (mine ? MINE : SAFE);
    }

    /** Returns how many of a clue's undecided cells are mines, or are safe. Below zero, the clue is broken. */
    public int wanted(int clue, boolean mines) {
        return mines ? minesWanted[clue] : safeWanted[clue];
    }

    /** Returns how many of a clue's cells are undecided. */
    int room(int clue) {
        return minesWanted[clue] + safeWanted[clue];
    }
}
