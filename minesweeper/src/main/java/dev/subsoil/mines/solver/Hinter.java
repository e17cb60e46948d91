package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Clues;
import dev.subsoil.mines.internal.count.Frontier;
import dev.subsoil.mines.internal.count.Proof;
import dev.subsoil.mines.internal.count.Region;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Overlap;
import dev.subsoil.mines.internal.logic.Position;
import dev.subsoil.mines.solver.Hint.Clue;
import dev.subsoil.mines.solver.Hint.Reason;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the simplest deduction that tells the player something new. A flag proves nothing, but one that the odds
 * confirm marks a mine that the player has already found, and a deduction may build on that.
 */
final class Hinter {
    /** A deduction, and the clues that it rests on. */
    private record Step(Reason reason, List<Cell> safe, List<Cell> mines, List<Integer> clues) {}

    /** How many of a region's proven cells are tried in search of the shortest argument. */
    private static final int ARGUMENTS_TRIED = 12;

    private final PlayerView view;
    private final Probabilities odds;
    private final Frame frame;
    private final Position position;
    private final Frontier frontier;
    private final Budget budget = new Budget(Solver.DEFAULT_BUDGET);

    Hinter(PlayerView view, Probabilities odds, Frame frame, Frontier frontier) {
        this.view = view;
        this.odds = odds;
        this.frame = frame;
        this.frontier = frontier;
        this.position = new Position(frame);
        position.read(view);
        takeFlagged(odds.mineCells());
    }

    /** Takes as known those of some proven mines that have a flag, and returns whether any was new. */
    private boolean takeFlagged(Collection<Cell> mines) {
        int before = position.undecidedCount();
        for (Cell mine : mines) {
            if (isFlagged(mine) && position.isUndecided(frame.index(mine))) {
                position.decide(frame.index(mine), true);
            }
        }
        return position.undecidedCount() < before;
    }

    /** Returns the hint, or null if only a guess is left. */
    @Nullable
    Hint deduce() {
        List<Step> steps;
        do {
            steps = singles();
            steps = steps.isEmpty() ? pairs() : steps;
            steps = steps.isEmpty() ? regions() : steps;
            steps = steps.isEmpty() ? mineCount() : steps;
            // Odds that are only estimated may have left some flags for these steps to confirm.
        } while (takeFlagged(steps.stream().flatMap(step -> step.mines.stream()).collect(Collectors.toList())));
        if (steps.isEmpty()) {
            return null;
        }
        return word(
                steps.stream().filter(step -> !step.safe.isEmpty()).findFirst().orElse(steps.get(0)));
    }

    private List<Step> singles() {
        List<Step> steps = new ArrayList<>();
        for (int clue = position.nextClue(0); clue >= 0; clue = position.nextClue(clue + 1)) {
            int around = position.undecidedAround(clue);
            if (position.need(clue) == 0) {
                return List.of(
                        new Step(Reason.NUMBER_SATISFIED, frame.neighbors(clue, around), List.of(), List.of(clue)));
            }
            if (position.need(clue) == Integer.bitCount(around)) {
                steps.add(new Step(Reason.NUMBER_NEEDS_ALL, List.of(), frame.neighbors(clue, around), List.of(clue)));
            }
        }
        return steps;
    }

    private List<Step> pairs() {
        List<Step> steps = new ArrayList<>();
        for (int clue = position.nextClue(0); clue >= 0; clue = position.nextClue(clue + 1)) {
            Overlap overlap = Overlap.find(position, clue);
            if (overlap != null) {
                steps.add(new Step(
                        Reason.OVERLAP,
                        frame.neighbors(overlap.poorer(), overlap.safe()),
                        frame.neighbors(overlap.richer(), overlap.mines()),
                        List.of(overlap.richer(), overlap.poorer())));
            }
        }
        return steps;
    }

    /** Returns the steps that regions allow, those with the fewest clues first. */
    private List<Step> regions() {
        List<Region> pieces = new ArrayList<>();
        frontier.forEachPiece(position, budget, (piece, core) -> {
            if (!piece.proven(false).isEmpty() || !piece.proven(true).isEmpty()) {
                pieces.add(piece);
            }
        });
        List<Step> steps = new ArrayList<>();
        for (Region piece : pieces) {
            IntList safe = piece.proven(false);
            IntList proven = safe.isEmpty() ? piece.proven(true) : safe;
            for (int i = 0; i < proven.size() && i < ARGUMENTS_TRIED; i++) {
                Region proof = Proof.shorten(frontier, frame, piece, proven.get(i), safe.isEmpty(), budget);
                List<Integer> clues = new ArrayList<>();
                Arrays.stream(proof.clues()).sorted().forEach(clue -> clues.add(Clues.cell(clue)));
                steps.add(
                        new Step(Reason.ALL_WAYS_AGREE, cells(proof.proven(false)), cells(proof.proven(true)), clues));
            }
        }
        steps.sort(Comparator.comparingInt(step -> step.clues.size()));
        return steps;
    }

    private List<Step> mineCount() {
        List<Cell> safe = new ArrayList<>(odds.safeCells());
        List<Cell> mines = new ArrayList<>(odds.mineCells());
        mines.removeIf(mine -> position.isMine(frame.index(mine)));
        List<Integer> clues = new ArrayList<>();
        for (int clue = position.nextClue(0); clue >= 0; clue = position.nextClue(clue + 1)) {
            clues.add(clue);
        }
        return safe.isEmpty() && mines.isEmpty() ? List.of() : List.of(new Step(Reason.MINE_COUNT, safe, mines, clues));
    }

    private List<Cell> cells(IntList indices) {
        return Arrays.stream(indices.toArray()).sorted().mapToObj(frame::cell).collect(Collectors.toList());
    }

    private boolean isFlagged(Cell cell) {
        return view.tile(cell) == Tile.FLAG || view.tile(cell) == Tile.WRONG_FLAG;
    }

    private Hint word(Step step) {
        List<Clue> clues = step.clues.stream().map(this::clue).collect(Collectors.toList());
        List<Cell> wrongFlags = step.safe.stream().filter(this::isFlagged).collect(Collectors.toList());
        String sentence = Sentences.deduction(step.reason, clues, step.safe, step.mines, position.minesLeft())
                + Sentences.wrongFlags(wrongFlags);
        Cell cell = (step.safe.isEmpty() ? step.mines : step.safe).get(0);
        return new Hint(
                step.reason,
                cell,
                step.safe.isEmpty() ? 1 : 0,
                step.safe,
                step.mines,
                wrongFlags,
                clues,
                position.minesLeft(),
                sentence);
    }

    private Clue clue(int index) {
        int mines = 0;
        for (int direction = 0; direction < Frame.DIRECTIONS; direction++) {
            mines |= position.isMine(frame.neighbor(index, direction)) ? 1 << direction : 0;
        }
        Cell cell = frame.cell(index);
        return new Clue(
                cell,
                view.tile(cell).number(),
                frame.neighbors(index, mines),
                frame.neighbors(index, position.undecidedAround(index)));
    }
}
