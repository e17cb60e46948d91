package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.count.Frontier;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.guess.Guesser;
import dev.subsoil.mines.internal.guess.Reach;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.Ground;
import dev.subsoil.mines.internal.logic.Position;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The solver's working memory for boards of one size, and the answers that are drawn from it. */
final class Analyst {
    private final Frame frame;
    private final Position position;
    private final Frontier frontier;
    private final Odds odds;
    private @Nullable Guesser guesser;
    private boolean exact;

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
        BitSet revealed = new BitSet(risks.length);
        int index = 0;
        for (int y = 0; y < view.height(); y++) {
            for (int cell = frame.index(0, y); cell < frame.index(view.width(), y); cell++, index++) {
                if (position.isOpen(cell)) {
                    revealed.set(index);
                } else {
                    risks[index] = odds.risk(position, cell);
                }
            }
        }
        return new Probabilities(grid(), risks, revealed, exact);
    }

    Optional<Hint> hint(PlayerView view) {
        Probabilities chances = probabilities(view, Solver.DEFAULT_BUDGET);
        if (position.isCleared()) {
            return Optional.empty();
        }
        Hint deduction = new Hinter(view, chances, frame, frontier).deduce();
        if (deduction != null) {
            return Optional.of(deduction);
        }
        Cell cell = moves(Effort.HIGH).get(0);
        double risk = chances.at(cell);
        return Optional.of(new Hint(
                chances.isExact() ? Hint.Reason.NO_SAFE_CELL : Hint.Reason.OVER_BUDGET,
                cell,
                risk,
                List.of(),
                List.of(),
                List.of(),
                List.of(),
                position.minesLeft(),
                Sentences.guess(cell, risk, chances.isExact())
                        + (view.tile(cell) == Tile.FLAG ? " Take its flag off first." : "")));
    }

    List<Cell> moves(PlayerView view, Effort effort) {
        read(view, Solver.DEFAULT_BUDGET);
        return moves(effort);
    }

    private List<Cell> moves(Effort effort) {
        decideCertainCells();
        if (position.isCleared()) {
            return List.of();
        }
        int[] cells = position.safeCells().isEmpty()
                ? new int[] {guess(effort)}
                : position.safeCells().toArray();
        Arrays.sort(cells);
        return Collections.unmodifiableList(
                Arrays.stream(cells).mapToObj(frame::cell).collect(Collectors.toList()));
    }

    Playthrough play(Collection<Cell> mines, Cell first, Effort effort) {
        Ground ground = Ground.of(frame, mines);
        position.cover(ground.mineCount());
        int guesses = 0;
        for (int cell = frame.index(first); !ground.isMine(cell); cell = guess(effort), guesses++) {
            ground.open(position, cell);
            do {
                do {
                    ground.openSafeCells(position);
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
        if (!exact || effort == Effort.LOW) {
            return odds.safestCell(position);
        }
        if (guesser == null) {
            guesser = new Guesser(position, odds, frontier);
        }
        return guesser.bestCell(effort == Effort.HIGH ? Reach.LONG : Reach.SHORT);
    }

    private void read(PlayerView view, long budget) {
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
                        + Sentences.count(room, "hidden neighbour");
            }
        }
        return "its numbers contradict each other or the total of " + Sentences.count(view.totalMines(), "mine");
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
