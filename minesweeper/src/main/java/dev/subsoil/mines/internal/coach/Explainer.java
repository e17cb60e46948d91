package dev.subsoil.mines.internal.coach;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.count.Budget;
import dev.subsoil.mines.internal.count.Frontier;
import dev.subsoil.mines.internal.count.Region;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.IntList;
import dev.subsoil.mines.internal.logic.Position;
import dev.subsoil.mines.internal.proof.Finding;
import dev.subsoil.mines.internal.proof.Knowledge;
import dev.subsoil.mines.internal.proof.Prover;
import dev.subsoil.mines.internal.proof.Puzzle;
import dev.subsoil.mines.internal.words.Phrases;
import dev.subsoil.mines.solver.Explanation;
import dev.subsoil.mines.solver.Explanation.Kind;
import dev.subsoil.mines.solver.Explanation.Step;
import dev.subsoil.mines.solver.Grade;
import dev.subsoil.mines.solver.Hint.Clue;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.solver.Wording;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Explains cells that the odds have found to be certain. The solver's quick rules say how hard a cell is and what else
 * can be proved near it, so that the search for a readable proof tries only what can succeed.
 */
public final class Explainer {
    /**
     * The cells, among some, that take the simplest kind of argument.
     *
     * @param grade that kind
     * @param cells the cells, which are never none
     */
    record Easiest(Grade grade, List<Cell> cells) {}

    private static final long PROOF_BUDGET = 3_000_000;
    private static final int MOST_GOALS = 100;

    private final PlayerView view;
    private final Probabilities odds;
    private final Frame frame;
    private final Phrases phrases;
    private final Position position;
    private final Predicate<Cell> given;
    private final List<Region> pieces = new ArrayList<>();

    private Explainer(PlayerView view, Probabilities odds, Wording wording, boolean useFlags) {
        this.view = view;
        this.odds = odds;
        this.frame = new Frame(new Grid(view.geometry()));
        this.phrases = Phrases.of(wording);
        this.position = new Position(frame);
        position.read(view);
        BitSet mines = new BitSet();
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                if (odds.at(x, y) == 1) {
                    int index = frame.index(x, y);
                    if (useFlags && view.tile(x, y) == Tile.FLAG) {
                        position.decide(index, true);
                    }
                    mines.set(index, position.isMine(index));
                }
            }
        }
        this.given = cell -> mines.get(frame.index(cell.x(), cell.y()));
    }

    /** Returns an explainer that builds on the flags that the odds confirm, since the player has found those mines. */
    static Explainer of(PlayerView view, Probabilities odds, Wording wording) {
        return new Explainer(view, odds, wording, true);
    }

    /** Explains a cell, unless it is revealed, a hole or in doubt. */
    public static Optional<Explanation> explain(PlayerView view, Probabilities odds, Cell cell, Wording wording) {
        double risk = odds.at(cell);
        if (view.tile(cell).isNumber() || !view.contains(cell) || (risk > 0 && risk < 1)) {
            return Optional.empty();
        }
        // The other flags may have been worked out from this one, and leaning on them would argue in a circle.
        boolean useFlags = risk == 0 || view.tile(cell) != Tile.FLAG;
        Explainer explainer = new Explainer(view, odds, wording, useFlags);
        if (explainer.given.test(cell)) {
            return Optional.empty();
        }
        Grade grade = explainer.easiest(List.of(cell)).grade;
        List<Step> steps =
                explainer.prove(List.of(cell), grade == Grade.MINE_COUNT ? grade : Grade.REGION, cell::equals);
        String text = explainer.phrases.join(steps.stream().map(Step::sentence).collect(Collectors.toList()));
        return Optional.of(new Explanation(cell, risk == 1, steps, text));
    }

    /** Returns the mines on the board other than those that the player has. Ask before {@link #easiest}. */
    int minesToFind() {
        return position.minesLeft();
    }

    /** Picks among some certain cells. It may be asked once. */
    Easiest easiest(List<Cell> cells) {
        position.applySingles();
        Easiest found = decided(Grade.SINGLE, cells);
        if (found == null) {
            position.applySimpleRules();
            found = decided(Grade.PAIR, cells);
        }
        if (found == null) {
            new Frontier(frame)
                    .forEachPiece(position, new Budget(Solver.DEFAULT_BUDGET / 4), (piece, core) -> pieces.add(piece));
            for (Region piece : pieces) {
                decide(piece.proven(false), false);
                decide(piece.proven(true), true);
            }
            found = decided(Grade.REGION, cells);
        }
        return found != null
                ? found
                : new Easiest(Grade.MINE_COUNT, cells.subList(0, Math.min(cells.size(), MOST_GOALS)));
    }

    private void decide(IntList cells, boolean mine) {
        Arrays.stream(cells.toArray()).filter(position::isUndecided).forEach(cell -> position.decide(cell, mine));
    }

    private @Nullable Easiest decided(Grade grade, List<Cell> cells) {
        List<Cell> decided = cells.stream()
                .filter(cell -> !position.isUndecided(frame.index(cell)))
                .limit(MOST_GOALS)
                .collect(Collectors.toList());
        return decided.isEmpty() ? null : new Easiest(grade, decided);
    }

    /**
     * Returns the steps that settle a goal, after {@link #easiest}.
     *
     * @param cells goals that arguments up to the grade can settle
     */
    List<Step> prove(List<Cell> cells, Grade grade, Predicate<Cell> goal) {
        boolean counting = grade == Grade.MINE_COUNT;
        Puzzle puzzle = counting ? Puzzle.withTotal(view, given, cells) : Puzzle.around(view, given, cells);
        BitSet safe = new BitSet();
        BitSet mines = new BitSet();
        BitSet goals = new BitSet();
        for (int id = 0; id < puzzle.cellCount(); id++) {
            Cell cell = puzzle.cell(id);
            if (counting || !position.isUndecided(frame.index(cell))) {
                safe.set(id, odds.at(cell) == 0 || position.isSafe(frame.index(cell)));
                mines.set(id, odds.at(cell) == 1 || position.isMine(frame.index(cell)));
                goals.set(id, goal.test(cell));
            }
        }
        Prover prover = new Prover(puzzle, goals, new Budget(PROOF_BUDGET));
        Finding proof = switch (grade) {
            case SINGLE -> prover.direct(0);
            case PAIR -> prover.direct(1);
            default -> prover.prove(safe, mines);
        };
        Notepad pad = new Notepad(view, given, new Knowledge(puzzle));
        return proof == null ? List.of(allWays(cells.get(0), pad)) : Narrator.tell(proof, pad, phrases, goal);
    }

    /** Returns a number as it stands before any step. */
    Clue clue(Cell place) {
        return new Notepad(view, given, new Knowledge(Puzzle.around(view, given, List.of()))).clue(place);
    }

    private Step allWays(Cell cell, Notepad pad) {
        boolean mine = odds.at(cell) == 1;
        List<Clue> clues = new ArrayList<>();
        Puzzle puzzle = pad.known().puzzle();
        for (int id = 0; id < puzzle.clueCount(); id++) {
            clues.add(pad.clue(id));
        }
        List<Cell> cells = List.of(cell);
        String sentence = new Sentences(phrases, cell::equals, false).allWays(cell, mine);
        return new Step(
                Kind.ALL_WAYS_AGREE, 0, clues, mine ? List.of() : cells, mine ? cells : List.of(), "", sentence);
    }
}
