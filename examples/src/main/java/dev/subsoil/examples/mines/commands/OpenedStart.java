package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.solver.NoGuessException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Reconciles a trusted board with a replay that starts after the first click, as a Tatham ID or a no-guess board does.
 * That click gives nothing away, since the timer starts with it in any case.
 */
final class OpenedStart {
    /** Bounds the work of laying boards from a config, in cells. */
    private static final int MOST_CELLS_LAID = 500_000;

    private OpenedStart() {}

    /** Returns the trusted board after the one click that gives the replay's start, or else as it is. */
    static Board of(Board trusted, Board claimed) {
        boolean sameSize = trusted.geometry().equals(claimed.geometry()) && trusted.mineCount() == claimed.mineCount();
        if (!sameSize || !claimed.isLaid()) {
            return trusted;
        } else if (trusted.status() == BoardStatus.READY) {
            for (Cell first : firstCells(claimed, trusted.isLaid())) {
                Board opened = reveal(trusted, first);
                if (opened.view().equals(claimed.view()) && opened.mines().equals(claimed.mines())) {
                    return laidAs(claimed, opened);
                }
            }
        }
        return laidAs(claimed, trusted);
    }

    /** On a fixed layout every zero of an opening opens the same cells. A config lays other mines for each. */
    private static List<Cell> firstCells(Board claimed, boolean fixed) {
        int cells = claimed.width() * claimed.height();
        return IntStream.range(0, cells)
                .mapToObj(index -> Cell.of(index % claimed.width(), index / claimed.width()))
                .filter(claimed::isRevealed)
                .sorted(Comparator.comparing(claimed::adjacentMines))
                .limit(fixed ? 1 : Math.max(1, MOST_CELLS_LAID / cells))
                .toList();
    }

    private static Board reveal(Board board, Cell first) {
        try {
            return board.reveal(first).board();
        } catch (NoGuessException noneFromHere) {
            return board;
        }
    }

    /** Once the mines lie where they should, it does not matter how the replay says that they were laid. */
    private static Board laidAs(Board claimed, Board board) {
        BoardConfig laying = claimed.config();
        return !board.mines().equals(claimed.mines())
                ? board
                : board.withConfig(board.config()
                        .withSeed(laying.seed())
                        .withMines(laying.mines())
                        .withFirstClick(laying.firstClick())
                        .withNoGuess(laying.noGuess())
                        .withMinGrade(laying.minGrade())
                        .withMaxGrade(laying.maxGrade())
                        .withMinBbbv(laying.minBbbv())
                        .withMaxBbbv(laying.maxBbbv()));
    }
}
