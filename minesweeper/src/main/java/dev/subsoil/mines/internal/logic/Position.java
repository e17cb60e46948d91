package dev.subsoil.mines.internal.logic;

import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import org.jspecify.annotations.Nullable;

/**
 * What is known of each cell, kept up to date as cells are decided and opened. A <i>clue</i> is an open cell with an
 * undecided neighbour; its <i>need</i> is the number of mines among those neighbours.
 */
public final class Position {
    // A cell is one int: two neighbour masks, its kind, a mark for the pair queue, and a signed need on top.
    private static final int MASK = 0xFF;
    private static final int OPEN_SHIFT = 8;
    private static final int KIND = 7 << 16;
    private static final int UNDECIDED = 1 << 16;
    private static final int MINE = 2 << 16;
    private static final int SAFE = 3 << 16;
    private static final int OPEN = 4 << 16;
    private static final int QUEUED = 1 << 19;
    private static final int NEED_SHIFT = 24;

    private final Frame frame;
    private final int[] cells;
    private final SparseBits clues;
    private final IntList singleQueue = new IntList();
    private final IntList pairQueue = new IntList();
    private final IntList safeCells = new IntList();
    private @Nullable SparseBits mineLog;
    private int undecided;
    private int minesLeft;
    private boolean contradicted;

    /** Makes a position with no cells yet, to {@link #cover}, {@link #read} or {@link #copyFrom} another. */
    public Position(Frame frame) {
        this.frame = frame;
        this.cells = new int[frame.length()];
        this.clues = new SparseBits(frame.length());
    }

    /** Starts a game: nothing is known but the number of mines. */
    public void cover(int mines) {
        Grid grid = frame.grid();
        for (int y = 0; y < grid.height(); y++) {
            for (int cell = frame.index(0, y), end = cell + grid.width(); cell < end; cell++) {
                cells[cell] = UNDECIDED | frame.links(cell);
            }
        }
        for (int index = 0; grid.cellCount() < grid.size() && index < grid.size(); index++) {
            if (grid.isHole(index)) {
                cells[frame.index(index % grid.width(), index / grid.width())] = 0;
            }
        }
        clues.clear();
        restart(grid.cellCount(), mines);
    }

    /** Takes the numbers of a view, and the mines that the player survived. Every other tile is undecided. */
    public void read(PlayerView view) {
        cover(view.totalMines());
        IntList triggered = new IntList();
        boolean lost = false;
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                Tile tile = view.tile(x, y);
                int number = tile.number();
                lost |= tile == Tile.MINE || tile == Tile.WRONG_FLAG;
                if (tile == Tile.TRIGGERED_MINE) {
                    triggered.add(frame.index(x, y));
                } else if (number >= 0) {
                    int cell = frame.index(x, y);
                    cells[cell] += OPEN - UNDECIDED + (number << NEED_SHIFT);
                    undecided--;
                    showOpenTo(cell, frame.links(cell));
                }
            }
        }
        for (int cell = 0; cell < cells.length; cell++) {
            if (isOpen(cell) && (undecidedAround(cell) | need(cell)) != 0) {
                enlist(cell);
            }
        }
        // A board that shows its other mines is lost, and is read as the player faced it.
        while (!lost && !triggered.isEmpty()) {
            settle(triggered.pop(), true);
        }
        contradicted |= minesLeft > undecided;
    }

    /** Moves a cell from each neighbour's mask of undecided cells to its mask of open ones. */
    private void showOpenTo(int cell, int links) {
        int bits = 0x80 << OPEN_SHIFT | 0x80;
        if (links == MASK
                && !frame.wraps()) { // Nearly every cell of the usual board, where reading is much of a count.
            int above = cell - frame.stride();
            int below = cell + frame.stride();
            cells[above - 1] ^= bits;
            cells[above] ^= bits >> 1;
            cells[above + 1] ^= bits >> 2;
            cells[cell - 1] ^= bits >> 3;
            cells[cell + 1] ^= bits >> 4;
            cells[below - 1] ^= bits >> 5;
            cells[below] ^= bits >> 6;
            cells[below + 1] ^= bits >> 7;
            return;
        }
        for (int rest = links; rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            cells[frame.neighbor(cell, direction)] ^= bits >> direction;
        }
    }

    /** Becomes a copy of a position of the same frame to which the simple rules have been applied. */
    public void copyFrom(Position other) {
        System.arraycopy(other.cells, 0, cells, 0, cells.length);
        clues.copyFrom(other.clues);
        restart(other.undecided, other.minesLeft);
        for (int i = 0; i < other.safeCells.size(); i++) {
            safeCells.add(other.safeCells.get(i));
        }
    }

    private void restart(int undecidedCells, int mines) {
        singleQueue.clear();
        pairQueue.clear();
        safeCells.clear();
        undecided = undecidedCells;
        minesLeft = mines;
        contradicted = false;
    }

    /** Records that an undecided cell is a mine, or that it is safe and waits in {@link #safeCells}. */
    public void decide(int cell, boolean mine) {
        if (!mine) {
            safeCells.add(cell);
        } else if (mineLog != null) {
            mineLog.add(cell);
        }
        settle(cell, mine);
    }

    /** From now on, adds each cell that is decided to be a mine to a set. */
    public void logMinesTo(SparseBits log) {
        mineLog = log;
    }

    /** Decides the neighbours in a mask, all of which are undecided. */
    public void decideAround(int cell, int mask, boolean mine) {
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            decide(frame.firstNeighbor(cell, rest), mine);
        }
    }

    private void settle(int cell, boolean mine) {
        int state = cells[cell];
        cells[cell] = state - UNDECIDED + (mine ? MINE : SAFE);
        undecided--;
        minesLeft -= mine ? 1 : 0;
        contradicted |= minesLeft < 0 || minesLeft > undecided;
        for (int direction = 0; direction < Frame.DIRECTIONS; direction++) {
            cells[frame.neighbor(cell, direction)] &= ~(0x80 >> direction);
        }
        changeNeeds(cell, mine ? -1 : 0);
    }

    /** Opens a cell that has {@code need} mines among its undecided neighbours. */
    public void open(int cell, int need) {
        if (isUndecided(cell)) {
            settle(cell, false);
        }
        int state = cells[cell];
        cells[cell] = (state & 0xFFFF) | OPEN | need << NEED_SHIFT;
        for (int rest = state & MASK; rest != 0; rest &= rest - 1) {
            int direction = Integer.numberOfTrailingZeros(rest);
            cells[frame.neighbor(cell, direction)] |= 0x80 << OPEN_SHIFT >> direction;
        }
        enlist(cell);
    }

    /** Follows a mine being put under an undecided cell (1) or taken from under it (-1). */
    public void remine(int cell, int change) {
        minesLeft += change;
        changeNeeds(cell, change);
    }

    private void changeNeeds(int cell, int change) {
        for (int rest = cluesAround(cell); rest != 0; rest &= rest - 1) {
            int clue = frame.firstNeighbor(cell, rest);
            cells[clue] += change << NEED_SHIFT;
            review(clue);
        }
    }

    private void enlist(int cell) {
        clues.add(cell);
        review(cell);
    }

    /** Queues an open cell that has changed for the rule that may now apply to it. */
    private void review(int cell) {
        int state = cells[cell];
        int need = state >> NEED_SHIFT;
        int room = Integer.bitCount(state & MASK);
        if (need < 0 || need > room) {
            contradicted = true;
        } else if (room == 0) {
            clues.remove(cell);
        } else if (need == 0 || need == room) {
            singleQueue.add(cell);
        } else if ((state & QUEUED) == 0) {
            cells[cell] = state | QUEUED;
            pairQueue.add(cell);
        }
    }

    /** Decides all that single numbers decide. */
    public void applySingles() {
        while (!singleQueue.isEmpty() && !contradicted) {
            int clue = singleQueue.pop();
            int mask = undecidedAround(clue);
            int need = need(clue);
            if (need == 0 || need == Integer.bitCount(mask)) {
                decideAround(clue, mask, need > 0);
            }
        }
    }

    /** Makes one deduction from a pair of numbers, and returns whether there was any. Singles must come first. */
    public boolean applyPair() {
        while (!pairQueue.isEmpty() && !contradicted) {
            int clue = pairQueue.get(pairQueue.size() - 1);
            Overlap overlap = Overlap.find(this, clue);
            if (overlap != null) {
                decideAround(overlap.richer(), overlap.mines(), true);
                decideAround(overlap.poorer(), overlap.safe(), false);
                return true;
            }
            cells[pairQueue.pop()] &= ~QUEUED;
        }
        return false;
    }

    /** Decides all that single numbers and pairs decide, and returns false if they contradict each other. */
    public boolean applySimpleRules() {
        do {
            applySingles();
        } while (applyPair());
        return !contradicted;
    }

    /** Returns the first clue at or after an index, or -1. */
    public int nextClue(int from) {
        return clues.next(from);
    }

    public Frame frame() {
        return frame;
    }

    /** Returns the stack of cells that were proved safe; whoever opens one takes it off. */
    public IntList safeCells() {
        return safeCells;
    }

    public int undecidedCount() {
        return undecided;
    }

    /** Returns the number of mines under undecided cells. */
    public int minesLeft() {
        return minesLeft;
    }

    /** Returns whether every safe cell is open. */
    public boolean isCleared() {
        return undecided == minesLeft && safeCells.isEmpty();
    }

    public boolean isUndecided(int cell) {
        return (cells[cell] & KIND) == UNDECIDED;
    }

    /** Returns whether a cell is undecided and no clue speaks of it. */
    public boolean isUntouched(int cell) {
        return (cells[cell] & (KIND | MASK << OPEN_SHIFT)) == UNDECIDED;
    }

    public boolean isMine(int cell) {
        return (cells[cell] & KIND) == MINE;
    }

    /** Returns whether a cell is proved safe but not yet open. */
    public boolean isSafe(int cell) {
        return (cells[cell] & KIND) == SAFE;
    }

    /** Returns whether there is a cell at an index, and it shows no number. */
    public boolean isCovered(int cell) {
        return (cells[cell] & KIND) != 0 && !isOpen(cell);
    }

    public boolean isOpen(int cell) {
        return (cells[cell] & KIND) == OPEN;
    }

    public int undecidedAround(int cell) {
        return cells[cell] & MASK;
    }

    /** Returns the mask of the clues around an undecided cell. */
    public int cluesAround(int cell) {
        return cells[cell] >> OPEN_SHIFT & MASK;
    }

    public int need(int clue) {
        return cells[clue] >> NEED_SHIFT;
    }
}
