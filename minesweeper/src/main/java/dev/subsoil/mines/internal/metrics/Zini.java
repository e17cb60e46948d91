package dev.subsoil.mines.internal.metrics;

import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Plays the greedy game whose clicks are a layout's ZiNi. A cell's gain is the 3BV that a chord on it would clear, less
 * the clicks that the chord takes: its flags, itself, and opening the cell. The game chords on the best cell while that
 * loses nothing, and otherwise clicks one unit of 3BV.
 *
 * <p>Ties change the result, and players' programs break them column by column. So cells are numbered that way here.
 */
public final class Zini {
    private static final int MINE = 1;
    private static final int ZERO = 2;

    /** A number that no opening reveals. */
    private static final int LONE = 4;

    /** An open cell, or a flagged mine. */
    private static final int DONE = 8;

    private static final int IN_OPENING = 16;
    private static final int COUNTED = 32;
    private static final int HOLE = 64;

    private final Grid grid;

    /** A plain board on its side, which numbers its cells as we do. */
    private final @Nullable Grid transposed;

    private final byte[] cells;
    private final byte[] gains;
    private final Tournament candidates;
    private final boolean chordsOnlyOnOpenCells;
    private final int[] around = new int[Grid.MAX_NEIGHBORS];
    private final int[] aroundChord = new int[Grid.MAX_NEIGHBORS];
    private int[] opening = new int[64];
    private int clicks;

    private Zini(Layout layout, boolean chordsOnlyOnOpenCells) {
        this.grid = layout.grid();
        this.transposed = grid.isPlain() ? new Grid(/* width= */ grid.height(), /* height= */ grid.width()) : null;
        this.cells = new byte[grid.size()];
        this.gains = new byte[grid.size()];
        this.candidates = new Tournament(grid.size());
        this.chordsOnlyOnOpenCells = chordsOnlyOnOpenCells;
        classify(layout);
        creditOpenings();
        creditLoneCells();
        for (int cell = 0; cell < cells.length; cell++) {
            changeGain(cell, 0);
        }
    }

    /** Returns the clicks of a player who knows the layout. */
    public static int greedy(Layout layout) {
        return new Zini(layout, false).playOut();
    }

    /** Returns the clicks of a player who opens every opening first, and then chords only on cells that show. */
    public static int human(Layout layout) {
        Zini game = new Zini(layout, true);
        for (int cell = 0; cell < game.cells.length; cell++) {
            if (game.is(cell, ZERO)) {
                game.click(cell);
            }
        }
        return game.playOut();
    }

    private void classify(Layout layout) {
        int width = layout.grid().width();
        for (int x = 0, cell = 0; x < width; x++) {
            for (int index = x; index < cells.length; index += width, cell++) {
                cells[cell] = (byte)
                        (grid.isHole(index) ? HOLE : layout.isMine(index) ? MINE : layout.isZero(index) ? ZERO : LONE);
                gains[cell] = (byte) (-layout.adjacentMines(index) - 2);
            }
        }
    }

    private void creditOpenings() {
        for (int zero = 0; zero < cells.length; zero++) {
            if (is(zero, ZERO) && !is(zero, COUNTED)) {
                for (int i = gatherOpening(zero) - 1; i >= 0; i--) {
                    cells[opening[i]] = (byte) ((cells[opening[i]] & ~LONE) | COUNTED);
                    gains[opening[i]]++;
                }
            }
        }
    }

    private void creditLoneCells() {
        for (int cell = 0; cell < cells.length; cell++) {
            if (is(cell, LONE)) {
                gains[cell]++;
                for (int i = neighbors(cell, around) - 1; i >= 0; i--) {
                    gains[around[i]]++;
                }
            }
        }
    }

    private int playOut() {
        for (int next = 0; ; ) {
            while (next < cells.length && (is(next, DONE) || !is(next, ZERO | LONE))) {
                next++;
            }
            if (next == cells.length) {
                return clicks;
            } else if (candidates.bestScore() >= 0) {
                chord(candidates.firstBest());
            } else {
                click(next);
            }
        }
    }

    private void chord(int cell) {
        click(cell);
        for (int i = neighbors(cell, aroundChord) - 1; i >= 0; i--) {
            if (is(aroundChord[i], MINE)) {
                flag(aroundChord[i]);
            } else {
                open(aroundChord[i]);
            }
        }
        clicks++;
    }

    private void click(int cell) {
        clicks += is(cell, DONE) ? 0 : 1;
        open(cell);
    }

    private void flag(int mine) {
        if (!is(mine, DONE)) {
            clicks++;
            cells[mine] |= DONE;
            changeGainsAround(mine, 1);
        }
    }

    private void open(int cell) {
        if (is(cell, DONE)) {
            return;
        } else if (is(cell, ZERO)) {
            for (int i = gatherOpening(cell) - 1; i >= 0; i--) {
                uncover(opening[i], -1);
            }
        } else if (is(cell, LONE)) {
            uncover(cell, -1);
            changeGainsAround(cell, -1);
        } else {
            uncover(cell, 0);
        }
    }

    /** An open cell no longer costs a click to chord on. */
    private void uncover(int cell, int change) {
        int saved = is(cell, DONE) ? 0 : 1;
        cells[cell] |= DONE;
        changeGain(cell, change + saved);
    }

    private void changeGainsAround(int cell, int change) {
        for (int i = neighbors(cell, around) - 1; i >= 0; i--) {
            changeGain(around[i], change);
        }
    }

    private void changeGain(int cell, int change) {
        gains[cell] = (byte) (gains[cell] + change);
        if (!is(cell, MINE | HOLE) && (!chordsOnlyOnOpenCells || is(cell, DONE))) {
            candidates.set(cell, gains[cell] < 0 ? Tournament.LOWEST : gains[cell]);
        }
    }

    /** Lists the zeros that are joined to one, and their rim, in {@link #opening}. Returns how many cells that is. */
    private int gatherOpening(int zero) {
        int count = 0;
        opening[count++] = zero;
        cells[zero] |= IN_OPENING;
        for (int next = 0; next < count; next++) {
            int neighbors = is(opening[next], ZERO) ? neighbors(opening[next], around) : 0;
            if (count + neighbors > opening.length) {
                opening = Arrays.copyOf(opening, Math.min(2 * opening.length, cells.length + Grid.MAX_NEIGHBORS));
            }
            for (int i = 0; i < neighbors; i++) {
                if (!is(around[i], IN_OPENING)) {
                    cells[around[i]] |= IN_OPENING;
                    opening[count++] = around[i];
                }
            }
        }
        for (int i = 0; i < count; i++) {
            cells[opening[i]] &= ~IN_OPENING;
        }
        return count;
    }

    private int neighbors(int cell, int[] into) {
        if (transposed != null) {
            return transposed.neighbors(cell, into);
        }
        int count = grid.neighbors(grid.index(cell / grid.height(), cell % grid.height()), into);
        for (int i = 0; i < count; i++) {
            into[i] = into[i] % grid.width() * grid.height() + into[i] / grid.width();
        }
        return count;
    }

    private boolean is(int cell, int anyOf) {
        return (cells[cell] & anyOf) != 0;
    }
}
