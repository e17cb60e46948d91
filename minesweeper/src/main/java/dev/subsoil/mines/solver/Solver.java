package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.coach.Explainer;
import dev.subsoil.mines.internal.count.SlicedSearch;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.HiddenMines;
import dev.subsoil.mines.internal.noguess.Deducer;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Answers questions about a position from what a player sees. It believes the numbers, the mine total and the mines
 * that went off at the cost of a life. A flag or a question mark is a hidden cell like any other, and so is every mine
 * once the view shows a loss by uncovering the rest. Each method that takes a view throws
 * {@link ImpossiblePositionException} if it finds that no layout fits.
 *
 * <p>The static methods keep no state, and any thread may call them. An instance, from {@link #withEffort}, reuses its
 * work from move to move and belongs to one thread. Work is counted in operations, never in time, so the same question
 * gets the same answer on every machine. Which guess is chosen may improve from one release to the next.
 */
public final class Solver {
    /** The operations that one count of a position may take: some tenths of a second, and under 128 MB. */
    public static final long DEFAULT_BUDGET = 30_000_000;

    /** Keeps every array that a count makes within the range of an int. */
    private static final long MOST_BUDGET = 1_000_000_000;

    private final Effort effort;
    private @Nullable Analyst analyst;

    private Solver(Effort effort) {
        this.effort = effort;
    }

    /** Returns each cell's chance of being a mine, within {@link #DEFAULT_BUDGET}. */
    public static Probabilities probabilities(PlayerView view) {
        return probabilities(view, DEFAULT_BUDGET);
    }

    /**
     * Returns each cell's chance of being a mine, exactly if the budget allows and otherwise as an estimate.
     *
     * @param budget the operations allowed beyond those that are linear in the board; each may take 4 bytes of heap, and more than 1,000,000,000 counts as that
     * @throws IllegalArgumentException if the budget is negative
     */
    public static Probabilities probabilities(PlayerView view, long budget) {
        if (budget < 0) {
            throw new IllegalArgumentException("budget: " + budget + " is too small; it must be 0 or more");
        }
        return new Analyst(gridOf(view)).probabilities(view, Math.min(budget, MOST_BUDGET));
    }

    /** Returns the hidden cells that are certainly safe, in reading order. */
    public static Set<Cell> safeCells(PlayerView view) {
        return probabilities(view).safeCells();
    }

    /** Returns the cells that are certainly mines, flagged or not, in reading order. */
    public static Set<Cell> mineCells(PlayerView view) {
        return probabilities(view).mineCells();
    }

    /**
     * Returns a cell to open and the reason for it, in English; or nothing once every safe cell is revealed. The cell is
     * one whose flag is provably wrong, or else the safe one that is simplest to prove, or else the best guess. A view
     * does not show whether the first reveal is protected, so here that is a guess.
     */
    public static Optional<Hint> hint(PlayerView view) {
        return hint(view, Wording.english());
    }

    /** Returns the same hint as {@link #hint(PlayerView)}, in another wording. */
    public static Optional<Hint> hint(PlayerView view, Wording wording) {
        return searchHint(view, wording).finish();
    }

    /** Returns a search for the {@link #hint(PlayerView) hint}, which a host can spread over frames. */
    public static Search<Optional<Hint>> searchHint(PlayerView view) {
        return searchHint(view, Wording.english());
    }

    /** Returns a search for the hint in another wording. */
    public static Search<Optional<Hint>> searchHint(PlayerView view, Wording wording) {
        HintSearch search = new HintSearch(new Analyst(gridOf(view)), view, Objects.requireNonNull(wording, "wording"));
        return new SlicedSearch<>(search, search::hint);
    }

    /**
     * Returns why a cell is certainly safe or certainly a mine, in English; or nothing if it is in doubt, revealed or a hole.
     *
     * @throws IllegalArgumentException if the cell is outside the board
     */
    public static Optional<Explanation> explain(PlayerView view, Cell cell) {
        return explain(view, cell, Wording.english());
    }

    /** Returns the same explanation as {@link #explain(PlayerView, Cell)}, in another wording. */
    public static Optional<Explanation> explain(PlayerView view, Cell cell, Wording wording) {
        return Explainer.explain(view, probabilities(view), cell, Objects.requireNonNull(wording, "wording"));
    }

    /**
     * Returns the first cell that is certainly safe, or else the guess most likely to win the game, which is not always
     * the safest one. It works at {@link Effort#HIGH}. The cell may bear a wrong flag.
     *
     * @throws IllegalArgumentException if every safe cell is already revealed
     */
    public static Cell bestMove(PlayerView view) {
        return searchBestMove(view).finish();
    }

    /**
     * Returns a search for the {@link #bestMove}, which a host can spread over frames. If every safe cell is already
     * revealed, its {@link Search#result} throws {@link IllegalArgumentException}.
     */
    public static Search<Cell> searchBestMove(PlayerView view) {
        MoveSearch search = new MoveSearch(new Analyst(gridOf(view)), view, Effort.HIGH);
        return new SlicedSearch<>(search, () -> firstOf(search.moves()));
    }

    private static Cell firstOf(List<Cell> moves) {
        if (moves.isEmpty()) {
            throw new IllegalArgumentException("view: every safe cell is revealed, so there is no move left to make");
        }
        return moves.get(0);
    }

    /**
     * Returns the hardest grade that it takes to finish a board from its first cell, when each step is the simplest
     * that there is. It is {@link Grade#GUESS} if deduction cannot finish it, or if that cell is a mine.
     *
     * @throws dev.subsoil.core.InvalidDataException for a size past the limit
     * @throws IllegalArgumentException if there are no mines, or one of them or the first cell is outside the board
     */
    public static Grade difficulty(int width, int height, Collection<Cell> mines, Cell first) {
        return difficulty(Geometry.of(width, height), mines, first);
    }

    /** Returns the {@linkplain #difficulty(int, int, Collection, Cell) difficulty} of a board of any geometry. */
    public static Grade difficulty(Geometry geometry, Collection<Cell> mines, Cell first) {
        Frame frame = new Frame(new Grid(geometry));
        HiddenMines hidden = HiddenMines.of(frame, mines);
        if (hidden.isMine(frame.index(first))) {
            return Grade.GUESS;
        }
        Deducer deducer =
                new Deducer(frame, DEFAULT_BUDGET + 100L * frame.grid().size());
        deducer.start(hidden, frame.index(first));
        return deducer.play(hidden, Grade.MINE_COUNT);
    }

    /** Returns a solver for playing games move by move, or many in a row. */
    public static Solver withEffort(Effort effort) {
        return new Solver(Objects.requireNonNull(effort, "effort"));
    }

    /**
     * Returns the cells to reveal next: all that are certainly safe, in reading order, or else one guess. The list is
     * empty once every safe cell is revealed. Earlier calls make this one quicker, but never change its answer.
     */
    public List<Cell> nextMoves(PlayerView view) {
        MoveSearch search = new MoveSearch(analystFor(gridOf(view)), view, effort);
        search.finish();
        return search.moves();
    }

    /**
     * Returns a search for the {@link #nextMoves}, which a host can spread over frames. It shares no memory with this
     * solver, so any number of searches can be under way at once.
     */
    public Search<List<Cell>> searchNextMoves(PlayerView view) {
        MoveSearch search = new MoveSearch(new Analyst(gridOf(view)), view, effort);
        return new SlicedSearch<>(search, search::moves);
    }

    /**
     * Plays a whole game from its first cell. It makes the guesses that {@link #nextMoves} would, and sees the mines
     * only through the numbers that it reveals, but it is much quicker for building no views.
     *
     * @throws dev.subsoil.core.InvalidDataException for a size past the limit
     * @throws IllegalArgumentException if there are no mines, or one of them or the first cell is outside the board
     */
    public Playthrough play(int width, int height, Collection<Cell> mines, Cell first) {
        return play(Geometry.of(width, height), mines, first);
    }

    /** {@linkplain #play(int, int, Collection, Cell) Plays a whole game} on a board of any geometry. */
    public Playthrough play(Geometry geometry, Collection<Cell> mines, Cell first) {
        return analystFor(new Grid(geometry)).play(mines, first, effort);
    }

    private Analyst analystFor(Grid grid) {
        if (analyst == null || !analyst.grid().equals(grid)) {
            analyst = new Analyst(grid);
        }
        return analyst;
    }

    private static Grid gridOf(PlayerView view) {
        return new Grid(view.geometry());
    }
}
