package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.count.Frontier;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.count.Task;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.guess.Guesser;
import dev.subsoil.mines.internal.guess.SearchLimits;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.HiddenMines;
import dev.subsoil.mines.internal.logic.Position;
import dev.subsoil.mines.view.PlayerView;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The solver's working memory for boards of one geometry, and the answers that are drawn from it. */
final class Analyst {
    private final Frame frame;
    private final Position position;
    private final Frontier frontier;
    private final Odds odds;
    private @Nullable Guesser guesser;
    private boolean exact;
    private boolean byRiskAlone;

    Analyst(Grid grid) {
        this.frame = new Frame(grid);
        this.position = new Position(frame);
        this.frontier = new Frontier(frame);
        this.odds = new Odds(frontier, frame.length());
    }

    Grid grid() {
        return frame.grid();
    }

    Probabilities probabilities(PlayerView view, long budget) {
        read(view, budget);
        double[] risks = new double[grid().size()];
        long[] covered = new long[risks.length / Long.SIZE + 1];
        int index = 0;
        for (int y = 0; y < view.height(); y++) {
            for (int cell = frame.index(0, y), end = cell + view.width(); cell < end; cell++, index++) {
                if (position.isCovered(cell)) {
                    covered[index >> 6] |= 1L << index;
                    risks[index] = odds.risk(position, cell);
                }
            }
        }
        return new Probabilities(grid(), risks, covered, exact);
    }

    /** Returns whether every safe cell of the position that was last read is open. */
    boolean isCleared() {
        return position.isCleared();
    }

    /** Returns how the last guess was chosen, if it was not by its risk alone. */
    Guesser.Method guessMethod() {
        return guesser().method();
    }

    /** Starts on the next moves of the position that was last read, and returns the work that is left. */
    Task beginMoves(Effort effort) {
        decideCertainCells();
        return position.isCleared() || !position.safeCells().isEmpty() ? Task.NONE : beginGuess(effort);
    }

    /** Returns the next moves, once the work of {@link #beginMoves} is done. */
    List<Cell> moves() {
        if (position.isCleared()) {
            return List.of();
        }
        int[] cells = position.safeCells().isEmpty()
                ? new int[] {guessedCell()}
                : position.safeCells().toArray();
        Arrays.sort(cells);
        return Collections.unmodifiableList(
                Arrays.stream(cells).mapToObj(frame::cell).collect(Collectors.toList()));
    }

    Playthrough play(Collection<Cell> mines, Cell first, Effort effort) {
        HiddenMines hidden = HiddenMines.of(frame, mines);
        position.cover(hidden.mineCount());
        int guesses = 0;
        for (int cell = frame.index(first); !hidden.isMine(cell); cell = guess(effort), guesses++) {
            hidden.open(position, cell);
            do {
                do {
                    hidden.openSafeCells(position);
                } while (position.applyPair());
                if (position.isCleared()) {
                    return new Playthrough(true, guesses);
                }
                assess();
                decideCertainCells();
            } while (!position.safeCells().isEmpty());
        }
        return new Playthrough(false, guesses);
    }

    /** Decides what the odds prove. Unless that gives a safe cell, it leaves them fit for choosing a guess. */
    private void decideCertainCells() {
        while (odds.decideCertainCells(position) && position.safeCells().isEmpty()) {
            assess();
        }
    }

    private int guess(Effort effort) {
        beginGuess(effort).finish();
        return guessedCell();
    }

    private Task beginGuess(Effort effort) {
        byRiskAlone = !exact || effort == Effort.LOW;
        if (byRiskAlone) {
            return Task.NONE;
        }
        guesser().begin(effort == Effort.HIGH ? SearchLimits.WIDE : SearchLimits.NARROW);
        return guesser();
    }

    private int guessedCell() {
        return byRiskAlone ? odds.safestCell(position) : guesser().cell();
    }

    private Guesser guesser() {
        if (guesser == null) {
            guesser = new Guesser(position, odds, frontier);
        }
        return guesser;
    }

    void read(PlayerView view, long budget) {
        position.read(view);
        if (!tryToAssess(budget)) {
            throw new ImpossiblePositionException("no layout fits this position: " + contradiction(view));
        }
    }

    private String contradiction(PlayerView view) {
        position.read(view);
        for (int cell = 0; cell < frame.length(); cell++) {
            int room = Integer.bitCount(position.undecidedAround(cell));
            if (position.isOpen(cell) && position.need(cell) > room) {
                return "the " + position.need(cell) + " at " + frame.cell(cell) + " has "
                        + count(room, "hidden neighbour");
            }
        }
        return "its numbers contradict each other or the total of " + count(view.totalMines(), "mine");
    }

    private static String count(int count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }

    private void assess() {
        if (!tryToAssess(Solver.DEFAULT_BUDGET)) {
            throw new ImpossiblePositionException("no layout fits this position: its numbers contradict each other");
        }
    }

    private boolean tryToAssess(long budget) {
        Odds.Result result = odds.assess(position, budget);
        exact = result == Odds.Result.EXACT;
        return result != Odds.Result.IMPOSSIBLE;
    }
}
