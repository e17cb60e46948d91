package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.Rng;
import dev.subsoil.core.internal.Checksum;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.internal.fair.Redealer;
import dev.subsoil.mines.internal.grid.CellBytes;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Decides where the mines lie when a board that is fair or strict has cells opened. Replays depend on its draws.
 *
 * <p>The layout that it gives fits all that is on show, so every earlier move would have done just the same on it. That
 * is why an undo and a save keep only the latest layout, and why moves that are made again need no deciding.
 */
final class Fate {
    private Fate() {}

    /**
     * Returns the layout on which to open some covered cells: the one of a reveal, or those of a chord. A layout that
     * already does what is due stays, which is as even a choice as drawing another.
     */
    static Layout layoutFor(BoardState board, int[] cells, Report report) {
        Layout present = board.laidLayout();
        boolean hits = Arrays.stream(cells).anyMatch(present::isMine);
        if (!hits
                && (board.config().guessing() == Guessing.FAIR
                        || Arrays.stream(cells).allMatch(cell -> isPlainlySafe(board, cell)))) {
            return present;
        }
        Redealer dealer = new Redealer(board.view());
        boolean forced = !dealer.anyCellIsSafe();
        Optional<Layout> other = Optional.empty();
        Rng rng = generator(board, cells[0]);
        if (hits && forced) {
            other = dealer.redeal(present, cells, false, rng);
        } else if (!hits && !forced) {
            for (int i = 0; i < cells.length && !other.isPresent(); i++) {
                other = dealer.redeal(present, cells[i], true, rng);
            }
        }
        report.worked(dealer.work());
        return other.orElse(present);
    }

    /** Each position has a generator of its own, so that a board needs no more state than its seed. */
    private static Rng generator(BoardState board, int cell) {
        Counts counts = board.counts();
        return Rng.seeded(new Checksum()
                .add(board.seed().orElse(0))
                .add(counts.revealed())
                .add(counts.hits())
                .add(cell)
                .value());
    }

    /** Spares most moves of a strict game a look at the whole board: a number beside the cell has all its mines. */
    private static boolean isPlainlySafe(BoardState board, int cell) {
        return around(board, cell)
                .anyMatch(number -> TileCodes.isNumber(board.tiles().get(number))
                        && around(board, number)
                                        .filter(other -> board.isMine(other) && isPlainlyMined(board, other))
                                        .count()
                                == board.tiles().get(number));
    }

    private static boolean isPlainlyMined(BoardState board, int mine) {
        CellBytes tiles = board.tiles();
        return around(board, mine)
                .anyMatch(number -> TileCodes.isNumber(tiles.get(number))
                        && around(board, number)
                                        .filter(other -> !TileCodes.isNumber(tiles.get(other)))
                                        .count()
                                == tiles.get(number));
    }

    private static IntStream around(BoardState board, int cell) {
        int[] neighbors = new int[Grid.MAX_NEIGHBORS];
        return Arrays.stream(neighbors, 0, board.grid().neighbors(cell, neighbors));
    }
}
