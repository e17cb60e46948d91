package dev.subsoil.mines.internal.noguess;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.HiddenMines;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;
import dev.subsoil.mines.internal.logic.SparseBits;
import dev.subsoil.mines.solver.Grade;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Makes a no-guess board by playing a random one and moving a few mines wherever deduction stalls. A move may spoil an
 * earlier deduction, so the board is played again until a pass needs no repair. Old replays depend on the order of its
 * draws.
 */
final class Generator {
    private static final long STALL_BUDGET = 200_000;
    private static final int BUDGET_PER_CELL = 100;

    // The search gives up after this many cells have been played in all, within these bounds on the passes.
    private static final int MOST_CELLS_PLAYED = 1_000_000;
    private static final int FEWEST_PASSES = 60;
    private static final int MOST_PASSES = 4000;

    /** Most boards are too easy for a least grade, so the search gets this many times the passes. */
    private static final int PATIENCE_FOR_A_GRADE = 8;

    private static final int PASSES_PER_DEAL = 60;
    private static final int CLUES_COMPARED = 3;

    /** A long frontier gets one more repair at a time for this many clues, which keeps large boards near linear. */
    private static final int CLUES_PER_REPAIR = 48;

    private static final int PROBES = 48;

    private final Frame frame;
    private final int mines;
    private final int first;
    private final Rng rng;
    private final Grade cap;
    private final Deducer deducer;
    private final Position position;

    /** How many cells the first cell's piece of the board has. No number tells of another piece, so those get no mine. */
    private final int reach;

    /** The cells that may hold a mine. */
    private final int[] field;

    /** The cells that no clue touches, and some that one has come to touch, which are dropped when drawn. */
    private final IntList untouched = new IntList();

    // The field's mines and its safe cells, and the decided mines that may still wall something off. Scanning the field
    // for one of these at each repair would take time by the square of the board.
    private final SparseBits mined;
    private final SparseBits clear;
    private final SparseBits walls;

    private final IntList clues = new IntList();
    private HiddenMines hidden;
    private int lastWall;

    /** Whether {@link #mined} and {@link #clear} are of this deal. Most deals never need them. */
    private boolean filed;

    Generator(Frame frame, int mines, int first, Rng rng, Grade cap) {
        this.frame = frame;
        this.mines = mines;
        this.first = first;
        this.rng = rng;
        this.cap = cap;
        this.deducer = new Deducer(
                frame, STALL_BUDGET + (long) BUDGET_PER_CELL * frame.grid().size());
        this.position = deducer.position();
        this.hidden = new HiddenMines(frame);
        position.cover(mines);
        IntPredicate inPiece = frame.grid().cellCount() == frame.grid().size() ? position::isUndecided : piece()::get;
        this.field = IntStream.range(0, frame.length())
                .filter(cell -> inPiece.test(cell) && !frame.near(cell, first))
                .toArray();
        this.reach = field.length + 1 + Integer.bitCount(frame.links(first));
        this.mined = new SparseBits(frame.length());
        this.clear = new SparseBits(frame.length());
        this.walls = new SparseBits(frame.length());
        this.lastWall = field.length == 0 ? 0 : field[0];
        position.logMinesTo(walls);
    }

    private BitSet piece() {
        BitSet piece = new BitSet();
        IntList waiting = new IntList();
        waiting.add(first);
        while (!waiting.isEmpty()) {
            int cell = waiting.pop();
            if (!piece.get(cell)) {
                piece.set(cell);
                for (int rest = frame.links(cell); rest != 0; rest &= rest - 1) {
                    waiting.add(frame.firstNeighbor(cell, rest));
                }
            }
        }
        return piece;
    }

    int reach() {
        return reach;
    }

    Optional<List<Cell>> generate(Grade easiest) {
        if (mines >= reach || (reach < frame.grid().cellCount() && cap != Grade.MINE_COUNT)) {
            return Optional.empty();
        }
        int passes = Math.min(Math.max(MOST_CELLS_PLAYED / frame.grid().size(), FEWEST_PASSES), MOST_PASSES);
        passes *= easiest == Grade.SINGLE ? 1 : PATIENCE_FOR_A_GRADE;
        for (int pass = 0, ofThisDeal = 0; pass < (mines < field.length ? passes : 1); pass++) {
            if (ofThisDeal++ % PASSES_PER_DEAL == 0) {
                deal();
            }
            walls.clear();
            deducer.start(hidden, first);
            Grade needed = deducer.play(hidden, cap);
            if (needed.compareTo(easiest) < 0) {
                ofThisDeal = 0;
            } else if (needed != Grade.GUESS) {
                return Optional.of(hidden.mines());
            } else if (mines < field.length) {
                finishWithRepairs();
            }
        }
        return Optional.empty();
    }

    long work() {
        return deducer.work();
    }

    private void deal() {
        hidden = new HiddenMines(frame);
        for (int last = Math.max(0, field.length - mines); last < field.length; last++) {
            int drawn = field[rng.nextInt(last + 1)];
            hidden.toggle(hidden.isMine(drawn) ? field[last] : drawn);
        }
        // Too dense for an opening: the first cell's neighbours take the rest.
        while (hidden.mineCount() < mines) {
            int neighbor = frame.neighbor(first, rng.nextInt(Frame.DIRECTIONS));
            if (position.isUndecided(neighbor) && frame.near(first, neighbor) && !hidden.isMine(neighbor)) {
                hidden.toggle(neighbor);
            }
        }
        filed = false;
    }

    private void file(int cell) {
        (hidden.isMine(cell) ? mined : clear).add(cell);
        (hidden.isMine(cell) ? clear : mined).remove(cell);
    }

    private void finishWithRepairs() {
        untouched.clear();
        for (int cell : field) {
            if (position.isUntouched(cell)) {
                untouched.add(cell);
            }
        }
        int repairsLeft = field.length;
        do {
            clues.clear();
            for (int clue = position.nextClue(0); clue >= 0; clue = position.nextClue(clue + 1)) {
                clues.add(clue);
            }
            for (int i = 0; i <= clues.size() / CLUES_PER_REPAIR; i++, repairsLeft--) {
                if (!(clues.isEmpty() ? breachWall() : settleClue())) {
                    return;
                }
            }
        } while (repairsLeft > 0 && deducer.play(hidden, cap) == Grade.GUESS);
    }

    /**
     * Makes some clue's undecided neighbours all safe or all mines, with few moves. It leans to whichever keeps the
     * rest of the board near the average density, or the mines would pile up in the last corner.
     */
    private boolean settleClue() {
        boolean crowded = (long) position.minesLeft() * field.length > (long) mines * position.undecidedCount();
        int best = -1;
        boolean fill = false;
        int cheapest = Integer.MAX_VALUE;
        for (int i = 0; i < CLUES_COMPARED; i++) {
            int clue = clues.get(rng.nextInt(clues.size()));
            int toClear = 2 * position.need(clue) + (crowded ? 1 : 0);
            int toFill =
                    2 * (Integer.bitCount(position.undecidedAround(clue)) - position.need(clue)) + (crowded ? 0 : 1);
            if (Math.min(toClear, toFill) < cheapest) {
                cheapest = Math.min(toClear, toFill);
                best = clue;
                fill = toFill < toClear;
            }
        }
        for (int rest = position.undecidedAround(best); rest != 0; rest &= rest - 1) {
            int cell = frame.firstNeighbor(best, rest);
            if (hidden.isMine(cell) != fill && !swapAway(cell, best)) {
                return false;
            }
        }
        return true;
    }

    /** Takes a mine out of a wall that hides undecided cells from every clue. */
    private boolean breachWall() {
        int cell = findFrom(walls, lastWall + 1, this::isWall);
        if (cell < 0) {
            return false;
        }
        lastWall = cell;
        boolean moved = swapAway(cell, cell);
        hidden.open(position, cell);
        return moved;
    }

    private boolean isWall(int cell) {
        if (!position.isMine(cell) || position.undecidedAround(cell) == 0 || frame.near(cell, first)) {
            walls.remove(cell);
            return false;
        }
        return hidden.isMine(cell);
    }

    /** Returns the first member of a set that passes a test, going round from a cell; or -1. */
    private static int findFrom(SparseBits cells, int start, IntPredicate wanted) {
        for (int cell = cells.next(start); cell >= 0; cell = cells.next(cell + 1)) {
            if (wanted.test(cell)) {
                return cell;
            }
        }
        for (int cell = cells.next(0); cell >= 0 && cell < start; cell = cells.next(cell + 1)) {
            if (wanted.test(cell)) {
                return cell;
            }
        }
        return -1;
    }

    /** Trades a cell's content for the opposite, from an untouched cell if it can, and never from beside a clue. */
    private boolean swapAway(int cell, int clue) {
        int other = untouchedPartner(!hidden.isMine(cell), clue);
        other = other < 0 ? anyPartner(!hidden.isMine(cell), clue) : other;
        if (other >= 0) {
            toggle(cell);
            toggle(other);
        }
        return other >= 0;
    }

    private int untouchedPartner(boolean mine, int clue) {
        for (int probe = 0; probe < PROBES && !untouched.isEmpty(); ) {
            int at = rng.nextInt(untouched.size());
            int cell = untouched.get(at);
            if (!position.isUntouched(cell)) {
                untouched.swapOut(at);
            } else if (hidden.isMine(cell) == mine && !frame.near(cell, clue)) {
                return cell;
            } else {
                probe++;
            }
        }
        return -1;
    }

    private int anyPartner(boolean mine, int clue) {
        if (!filed) {
            Arrays.stream(field).forEach(this::file);
            filed = true;
        }
        return findFrom(mine ? mined : clear, field[rng.nextInt(field.length)], cell -> !frame.near(cell, clue));
    }

    /** A change to a decided cell is kept from the position, and the next pass finds out what it spoiled. */
    private void toggle(int cell) {
        hidden.toggle(cell);
        if (filed && !frame.near(cell, first)) {
            file(cell);
        }
        if (position.isUndecided(cell)) {
            position.remine(cell, hidden.isMine(cell) ? 1 : -1);
        }
    }
}
