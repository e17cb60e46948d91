package dev.subsoil.mines;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.StepListener;
import dev.subsoil.core.internal.FrameTime;
import dev.subsoil.core.internal.Listeners;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.internal.count.SlicedSearch;
import dev.subsoil.mines.internal.json.SaveJson;
import dev.subsoil.mines.internal.rules.GameState;
import dev.subsoil.mines.internal.rules.Modes;
import dev.subsoil.mines.internal.rules.Moment;
import dev.subsoil.mines.internal.stats.TimePrecision;
import dev.subsoil.mines.solver.Explanation;
import dev.subsoil.mines.solver.Hint;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.solver.Search;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.solver.Wording;
import dev.subsoil.mines.view.PlayerView;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * A sitting of minesweeper: one {@link Board} after another, with a timer, pause, undo and statistics.
 *
 * <pre>{@code
 * MinesweeperGame game = MinesweeperGame.create(BoardConfig.expert().withSeed(System.nanoTime()));
 * game.tick(dt, clicked ? MinesInput.reveal(cell) : MinesInput.NONE);   // every frame
 * draw(game.view(), game.minesLeft(), game.elapsedText());
 * }</pre>
 *
 * <p>There are no fixed steps. Each action is a step of its own, which carries the timer's milliseconds since the step
 * before. A game belongs to one thread, and every value that it returns is immutable.
 */
public final class MinesweeperGame implements Simulation<MinesInput, MinesEvent, MinesSnapshot> {
    private static final long UNITS_PER_MILLI = FrameTime.UNITS_PER_SECOND / 1000;

    /** With the hour that may be banked, this is the most that one step can carry. */
    private static final double LONGEST_SLEEP_SECONDS = 23 * 3600;

    private final EventQueue events = new EventQueue();
    private final Listeners<MinesInput> listeners = new Listeners<>();
    private GameState state;
    private TimePrecision precision;
    private long frameTime;

    private MinesweeperGame(Moment moment) {
        this.state = moment.state();
        this.precision = moment.precision();
        this.frameTime = moment.frameTime();
    }

    /**
     * Starts a game whose times are shown to the millisecond.
     *
     * @throws InvalidDataException with everything that is wrong with the config
     * @throws dev.subsoil.mines.solver.NoGuessException if no no-guess board can be made from the config's start
     */
    public static MinesweeperGame create(BoardConfig config) {
        return of(Board.create(config));
    }

    /**
     * Starts a game whose times are rounded to some decimals of a second, from 0 to 3.
     *
     * @throws InvalidDataException for a bad config or precision
     */
    public static MinesweeperGame create(BoardConfig config, int timePrecision) {
        return of(Board.create(config), timePrecision);
    }

    /**
     * Starts a game on a given board, such as an imported one, which may be partly played: if a cell is revealed, the
     * timer runs at once, unless the config has a start. A restart lays a new board from its {@linkplain Board#config() config}.
     *
     * @throws InvalidDataException if the board is already won or lost
     */
    public static MinesweeperGame of(Board board) {
        return of(board, TimePrecision.FINEST);
    }

    /**
     * Starts a game as {@link #of(Board)} does, with times rounded to some decimals of a second, from 0 to 3.
     *
     * @throws InvalidDataException for a finished board or a bad precision
     */
    public static MinesweeperGame of(Board board, int timePrecision) {
        if (board.status().isOver()) {
            throw new InvalidDataException(
                    "board",
                    "it is already " + Words.of(board.status()) + "; a game needs one that can still be played");
        }
        return new MinesweeperGame(new Moment(GameState.on(board.state), TimePrecision.checked(timePrecision), 0));
    }

    /** Returns a game that carries on from a snapshot. */
    public static MinesweeperGame from(MinesSnapshot snapshot) {
        return new MinesweeperGame(snapshot.moment);
    }

    /**
     * Lets {@code dt} seconds pass, and then applies the action, if there is one, as a step. A device may sleep
     * for hours, so {@code dt} has no upper limit during a pause, after the end, or with {@link MinesInput#RESUME}.
     *
     * @throws IllegalArgumentException if {@code dt} is below -0.25, not a number or over an hour, or the cell is outside
     *     the board; nothing changes
     */
    @Override
    public void tick(double dt, MinesInput input) {
        Objects.requireNonNull(input, "input: pass MinesInput.NONE for no action");
        long units = units(dt, input);
        long banked = state.isTimerRunning() ? frameTime + units : 0;
        if (input.action() == MinesInput.Action.NONE && banked < Moment.LONGEST_WAIT) {
            frameTime = banked;
            return;
        }
        MinesInput step = input.after(banked / UNITS_PER_MILLI);
        moveTo(state.after(step, events));
        frameTime = state.isTimerRunning() ? banked % UNITS_PER_MILLI : 0;
        listeners.stepped(step);
    }

    private long units(double dt, MinesInput input) {
        boolean mayHaveSlept = state.paused || state.board().isOver() || input.action() == MinesInput.Action.RESUME;
        return mayHaveSlept && dt > 1 && dt < Double.POSITIVE_INFINITY
                ? Math.round(Math.min(dt, LONGEST_SLEEP_SECONDS) * FrameTime.UNITS_PER_SECOND)
                : FrameTime.units(dt);
    }

    /** Time that was banked for one board's timer must not turn up on another's. */
    private void moveTo(GameState next) {
        if (!next.sharesTimerWith(state)) {
            frameTime = 0;
        }
        state = next;
    }

    /**
     * Lets the input's {@linkplain MinesInput#after milliseconds} pass, and then applies its action.
     *
     * @throws IllegalArgumentException if the cell is outside the board; nothing changes
     */
    @Override
    public void step(MinesInput input) {
        Objects.requireNonNull(input, "input: pass MinesInput.NONE for no action");
        moveTo(state.after(input, events));
        listeners.stepped(input);
    }

    /**
     * Returns the solver's {@linkplain Solver#hint hint} and marks the game as assisted. Before the
     * first reveal it names a cell that is sure to be safe, if the game knows one, and that marks nothing. There is no
     * hint during a pause or after the end.
     */
    public Optional<Hint> hint() {
        return searchHint().finish();
    }

    /** Returns the {@link #hint()} in another wording than English. */
    public Optional<Hint> hint(Wording wording) {
        return searchHint(wording).finish();
    }

    /**
     * Returns a search for the {@link #hint()} of the board as it now stands, which a host can spread over frames. The
     * game is marked as assisted at once, even if the search is never finished.
     */
    public Search<Optional<Hint>> searchHint() {
        return searchHint(Wording.english());
    }

    /** Returns a search for the hint in another wording than English. */
    public Search<Optional<Hint>> searchHint(Wording wording) {
        Objects.requireNonNull(wording, "wording");
        if (state.paused || status().isOver()) {
            return SlicedSearch.completed(Optional.empty());
        }
        Optional<Hint> first =
                status() == BoardStatus.READY ? FirstMove.hint(state.history, wording) : Optional.empty();
        if (first.isPresent()) {
            return SlicedSearch.completed(first);
        }
        markAssisted();
        return Solver.searchHint(view(), wording);
    }

    /**
     * Returns {@linkplain Solver#explain why a cell is certainly safe or a mine}, and marks the game as assisted even if
     * it is neither, since that is worth knowing too. Like the odds, it is withheld, and marks nothing, before the first
     * reveal, during a pause and after the end.
     *
     * @throws IllegalArgumentException if the cell is outside the board; nothing changes
     */
    public Optional<Explanation> explain(Cell cell) {
        return explain(cell, Wording.english());
    }

    /** Returns the {@linkplain #explain(Cell) explanation} in another wording than English. */
    public Optional<Explanation> explain(Cell cell, Wording wording) {
        if (board().isRevealed(cell) || state.paused || status() != BoardStatus.PLAYING) {
            return Optional.empty();
        }
        Optional<Explanation> explanation = Solver.explain(view(), cell, wording);
        markAssisted();
        return explanation;
    }

    /**
     * Returns each cell's {@linkplain Solver#probabilities chance of being a mine} and marks the game as assisted. There
     * are none before the first reveal, during a pause or after the end.
     */
    public Optional<Probabilities> probabilities() {
        if (state.paused || status() != BoardStatus.PLAYING) {
            return Optional.empty();
        }
        markAssisted();
        return Optional.of(Solver.probabilities(view()));
    }

    private void markAssisted() {
        if (!state.assisted) {
            tick(0, MinesInput.HINT);
        }
    }

    /** Returns what to draw: the board's view, or nothing but hidden tiles during a pause. */
    public PlayerView view() {
        return (state.paused ? state.board().covered() : state.board()).view();
    }

    /** Returns the board in play, mines and all, paused or not. */
    public Board board() {
        return new Board(state.board());
    }

    /** Returns the config that the game began with. */
    public BoardConfig config() {
        return state.config;
    }

    /** Returns how far the board has been played. */
    public BoardStatus status() {
        return state.board().status();
    }

    /** Returns the mine counter: mines less flags and survived mines, which can be negative. */
    public int minesLeft() {
        return state.board().minesLeft();
    }

    /** Returns the config's {@linkplain BoardConfig#lives() lives} less the mines that have gone off on this board. */
    public int lives() {
        return state.board().livesLeft();
    }

    /** Returns the timer in whole milliseconds. It runs from the first reveal to the end, pauses aside. */
    public long elapsedMillis() {
        return state.millis + (state.isTimerRunning() ? frameTime / UNITS_PER_MILLI : 0);
    }

    /** Returns the timer in seconds, rounded to the {@link #timePrecision()}, such as {@code 65.25}. */
    public String elapsedText() {
        return precision.seconds(elapsedMillis()).toPlainString();
    }

    /** Returns the decimals of a second that times are rounded to. */
    public int timePrecision() {
        return precision.decimals();
    }

    /** Returns the reveals, flags and chords tried on this board, those that did nothing included. */
    public long clicks() {
        return state.clicks;
    }

    /** Returns whether the game is paused, when it takes no input but resume, restart and retry. */
    public boolean isPaused() {
        return state.paused;
    }

    /** Returns whether undo or a hint has been used on this board. */
    public boolean isAssisted() {
        return state.assisted;
    }

    /** Returns whether the board in play was begun again with {@link MinesInput#RETRY}. */
    public boolean isRetry() {
        return state.retries > 0;
    }

    /** Returns whether {@link MinesInput#UNDO} would do anything. At least a board's last 10,000 moves are kept. */
    public boolean canUndo() {
        return !state.paused && state.history.canUndo();
    }

    /** Returns whether {@link MinesInput#REDO} would do anything. */
    public boolean canRedo() {
        return !state.paused && state.history.canRedo();
    }

    /**
     * Returns a row for each finished board. A board that is finished again after an undo replaces its row, unless that
     * was a win without help.
     */
    public Statistics statistics() {
        return new Statistics(state.results.oldestFirst(), precision, row -> Modes.of(state.config, false));
    }

    /** Returns the input's {@linkplain MinesInput#millis milliseconds}, in seconds. */
    @Override
    public double stepSeconds(MinesInput input) {
        return input.millis() / 1000.0;
    }

    @Override
    public long stepCount() {
        return state.steps;
    }

    /** Removes and returns the events so far, oldest first. The newest 4,096 are kept, with 4,000,000 cells in all. */
    @Override
    public List<MinesEvent> drain() {
        return events.drain();
    }

    @Override
    public boolean isDrained() {
        return events.isEmpty();
    }

    @Override
    public MinesSnapshot snapshot() {
        return new MinesSnapshot(new Moment(state, precision, frameTime));
    }

    /** Carries on from any snapshot, taking its config too, and drops undrained events. */
    @Override
    public void restore(MinesSnapshot snapshot) {
        listeners.leaving();
        state = snapshot.moment.state();
        precision = snapshot.moment.precision();
        frameTime = snapshot.moment.frameTime();
        events.clear();
        listeners.replaced();
    }

    @Override
    public MinesweeperGame copy() {
        return from(snapshot());
    }

    @Override
    public int edition() {
        return state.config.rules();
    }

    @Override
    public int editionOf(MinesSnapshot snapshot) {
        return snapshot.config().rules();
    }

    @Override
    public void rewindTo(Simulation<MinesInput, MinesEvent, MinesSnapshot> earlier) {
        GameState then = earlier.snapshot().moment.state();
        if (!then.config.equals(state.config)) {
            throw new IllegalArgumentException("earlier: it has another config; rewind to a copy of this game");
        }
        moveTo(then);
        events.clear();
        listeners.rewound();
    }

    /** Counts the laying of boards, failed no-guess searches included, and steps that visit many cells. */
    @Override
    public long workDone() {
        return events.workDone();
    }

    @Override
    public long checksum() {
        return state.checksum();
    }

    /**
     * Returns the board's status, and the timer's milliseconds at the last step. So that no leaderboard mistakes it for
     * a clean win, a win has the first of these that applies: {@code won-assisted} with undo or a hint,
     * {@code won-on-retry}, {@code won-after-restart} on any later board, and {@code won-paused}.
     */
    @Override
    public Outcome outcome() {
        return state.outcome();
    }

    @Override
    public Optional<String> differenceFrom(MinesSnapshot snapshot) {
        return SaveJson.difference(snapshot.moment.state(), state);
    }

    @Override
    public void addListener(StepListener<MinesInput> listener) {
        listeners.add(listener);
    }

    @Override
    public void removeListener(StepListener<MinesInput> listener) {
        listeners.remove(listener);
    }
}
