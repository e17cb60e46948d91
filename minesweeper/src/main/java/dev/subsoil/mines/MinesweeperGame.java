package dev.subsoil.mines;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Objection;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.StepListener;
import dev.subsoil.core.internal.FrameTime;
import dev.subsoil.core.internal.Listeners;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.Words;
import dev.subsoil.mines.internal.coach.Advice;
import dev.subsoil.mines.internal.count.SlicedSearch;
import dev.subsoil.mines.internal.json.SaveJson;
import dev.subsoil.mines.internal.rules.GameState;
import dev.subsoil.mines.internal.rules.Modes;
import dev.subsoil.mines.internal.rules.Moment;
import dev.subsoil.mines.internal.rules.Referee;
import dev.subsoil.mines.internal.rules.Seeds;
import dev.subsoil.mines.internal.stats.TimePrecision;
import dev.subsoil.mines.solver.Explanation;
import dev.subsoil.mines.solver.Hint;
import dev.subsoil.mines.solver.Probabilities;
import dev.subsoil.mines.solver.Search;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.solver.Wording;
import dev.subsoil.mines.view.PlayerView;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;

/**
 * A sitting of minesweeper: one {@link Board} after another, with a timer, pause, undo and statistics.
 *
 * <pre>{@code
 * MinesweeperGame game = MinesweeperGame.create(BoardConfig.expert());
 * game.tick(dt, clicked ? MinesInput.reveal(cell) : MinesInput.NONE);   // every frame
 * draw(game.view(), game.minesLeft(), game.elapsedText());
 * }</pre>
 *
 * <p>There are no fixed steps. Each action is a step of its own, which carries the timer's milliseconds since the step
 * before. A game belongs to one thread, and every value that it returns is immutable.
 */
public final class MinesweeperGame implements Simulation<MinesInput, MinesEvent, MinesSnapshot> {
    private static final long UNITS_PER_MILLI = FrameTime.UNITS_PER_SECOND / 1000;

    /** A wait takes a step for each day, so a longer one counts as this: a year. */
    private static final double LONGEST_WAIT_SECONDS = 365 * 24 * 3600;

    final Opaque opaque = Opaque.FIELDS;

    private final EventQueue events = new EventQueue();
    private final Listeners<MinesInput> listeners = new Listeners<>();
    private GameState state;
    private long frameTime;

    /** The boards that had been dealt before the game last went back in time. */
    private long boardsSeen;

    /** In a copy that verifies a replay: whether the player chose a seed where the trusted game draws one. */
    private boolean seedWasChosen;

    private MinesweeperGame(GameState state, long frameTime) {
        this.state = state;
        this.frameTime = frameTime;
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
        return new MinesweeperGame(GameState.on(board.state, TimePrecision.checked(timePrecision)), 0);
    }

    /** Returns a game that carries on from a snapshot. */
    public static MinesweeperGame from(MinesSnapshot snapshot) {
        return new MinesweeperGame(snapshot.moment.state(), snapshot.moment.frameTime());
    }

    /**
     * Lets {@code dt} seconds pass, and then applies the action, if there is one, as a step. A device may sleep for days,
     * so any wait is taken. The input's own milliseconds and seed are ignored, so it may come from a client.
     *
     * @throws IllegalArgumentException if {@code dt} is below -0.25 or not finite, or the cell is outside the board;
     *     nothing changes
     */
    @Override
    public void tick(double dt, MinesInput input) {
        requireOnBoard(input);
        long units = units(dt);
        long banked = state.isTimerRunning() ? frameTime + units : 0;
        if (input.action() == MinesInput.Action.NONE && banked < Moment.LONGEST_WAIT) {
            frameTime = banked;
            return;
        }
        frameTime = banked % UNITS_PER_MILLI;
        long millis = banked / UNITS_PER_MILLI;
        for (; millis > MinesInput.MAX_MILLIS; millis -= MinesInput.MAX_MILLIS) {
            play(MinesInput.NONE.after(MinesInput.MAX_MILLIS));
        }
        step((input.action() == MinesInput.Action.RESTART ? MinesInput.RESTART : input).after(millis));
        if (!state.isTimerRunning()) {
            frameTime = 0;
        }
    }

    private static long units(double dt) {
        if (!(dt >= -0.25 && dt < Double.POSITIVE_INFINITY)) {
            throw new IllegalArgumentException("dt: " + dt + " is not a frame time; it must be 0 or more seconds");
        }
        return Math.round(Math.max(0, Math.min(dt, LONGEST_WAIT_SECONDS)) * FrameTime.UNITS_PER_SECOND);
    }

    /**
     * Lets the input's {@linkplain MinesInput#after milliseconds} pass, and then applies its action.
     *
     * @throws IllegalArgumentException if the cell is outside the board; nothing changes
     */
    @Override
    public void step(MinesInput input) {
        requireOnBoard(input);
        if (input.action() == MinesInput.Action.RESTART) {
            OptionalLong drawn = input.seed().isPresent() ? input.seed() : Seeds.drawFor(state.config);
            listeners.leaving();
            play(drawn.isPresent() ? MinesInput.restart(drawn.getAsLong()).after(input.millis()) : input);
            listeners.restarted();
        } else {
            play(input);
        }
    }

    /** Off the board is an error even when moves are ignored. */
    private void requireOnBoard(MinesInput input) {
        Objects.requireNonNull(input, "input: pass MinesInput.NONE for no action");
        if (input.cell().isPresent()) {
            state.board().grid().index(input.cell().get());
        }
    }

    private void play(MinesInput input) {
        moveTo(state.after(input, events));
        listeners.stepped(input);
    }

    /** Time that was banked for one board's timer must not turn up on another's. */
    private void moveTo(GameState next) {
        if (!next.sharesTimerWith(state)) {
            frameTime = 0;
        }
        state = next;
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
        noteHint();
        Search<Optional<Hint>> search = Solver.searchHint(view(), wording);
        Advice advice = new Advice(view(), wording);
        return board().config().guessing() == Guessing.LUCK
                ? search
                : SlicedSearch.amended(search, hint -> hint.map(advice::withFairGuessing));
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
        noteHint();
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
        noteHint();
        return Optional.of(Solver.probabilities(view()));
    }

    private void noteHint() {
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
        return state.precision.seconds(elapsedMillis()).toPlainString();
    }

    /** Returns the decimals of a second that times are rounded to. */
    public int timePrecision() {
        return state.precision.decimals();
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
        return new Statistics(
                state.ledger.attempts().oldestFirst(), state.precision, row -> Modes.of(state.config, false));
    }

    /**
     * Returns the {@link #statistics()} to add to a stored record, and removes the rows of earlier boards from the game, so
     * that its saves do not grow. The row of the board in play stays, since an undo may change it, and
     * {@link Statistics#plus} takes it only once. Play, checksums and recordings are not affected.
     */
    public Statistics drainStatistics() {
        Statistics all = statistics();
        state = state.drained();
        return all;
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
        return new MinesSnapshot(new Moment(state, frameTime));
    }

    /** Leaves out the rows of earlier boards, so that a replay tells of its own board alone. */
    @Override
    public MinesSnapshot snapshotToRecord() {
        return new MinesSnapshot(new Moment(state.drained(), frameTime));
    }

    /**
     * Carries on from any snapshot, taking its config too, and drops undrained events. Going back to before a mine went
     * off on the board in play makes its row assisted, as an undo would.
     */
    @Override
    public void restore(MinesSnapshot snapshot) {
        listeners.leaving();
        GameState then = snapshot.moment.state();
        boolean sameGame = then.config.equals(state.config);
        boolean dodgesMine = sameGame && then.precedesMineOf(state);
        boardsSeen = sameGame ? state.restarts + 1 : 0;
        state = dodgesMine ? then.rewoundOver(then.restarts + 1) : then;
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

    /**
     * If this game's config has no seed, the replay may be of any board that the config can lay. Otherwise a board after
     * a restart verifies, but is not ranked.
     */
    @Override
    public MinesweeperGame copyToVerify(MinesSnapshot start, Set<Objection> allowed) {
        GameState then = Referee.startFor(start.moment.state(), state, allowed.contains(Objection.OWN_SEED));
        MinesweeperGame copy = new MinesweeperGame(then, frameTime);
        copy.seedWasChosen =
                then.config.seed().isPresent() && !state.config.seed().isPresent() && !state.suppliedFirst;
        return copy;
    }

    /** A win is too fast if its reveals and chords come at over 25 a second. */
    @Override
    public Set<Objection> objections(List<MinesInput> inputs) {
        Set<Objection> found = Referee.objections(state, inputs);
        if (seedWasChosen) {
            found.add(Objection.OWN_SEED);
        }
        return Collections.unmodifiableSet(found);
    }

    /** Makes this board's row assisted, and those of later boards that a seed will lay as the player has seen them. */
    @Override
    public void markRewound() {
        state = state.rewoundOver(
                Math.max(state.restarts + 1, state.config.seed().isPresent() ? boardsSeen : 0));
    }

    /** Makes this board's row assisted. */
    @Override
    public void markAssisted() {
        state = state.rewoundOver(state.restarts + 1);
    }

    @Override
    public void rewindTo(Simulation<MinesInput, MinesEvent, MinesSnapshot> earlier) {
        GameState then = earlier.snapshot().moment.state();
        if (!then.config.equals(state.config)) {
            throw new IllegalArgumentException("earlier: it has another config; rewind to a copy of this game");
        }
        boardsSeen = state.restarts + 1;
        moveTo(then.rewoundOver(state.rewoundBoards));
        events.clear();
        listeners.rewound();
    }

    /** Counts the laying of boards, failed no-guess searches included, fair reveals, and steps that visit many cells. */
    @Override
    public long workDone() {
        return events.workDone();
    }

    @Override
    public long checksum() {
        return state.checksum();
    }

    /**
     * Returns the board's status, and the timer's milliseconds at the last step. A win has the first of these that
     * applies: {@code won-assisted} with undo or a hint, {@code won-on-retry}, {@code won-after-restart} on any later
     * board, {@code won-paused}, and {@code won}.
     */
    @Override
    public Outcome outcome() {
        return Referee.outcome(state);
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
