package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Checksum;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.MinesEvent;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.internal.stats.Attempt;
import dev.subsoil.mines.internal.stats.Results;
import dev.subsoil.mines.internal.stats.TimePrecision;
import dev.subsoil.mines.solver.NoGuessException;
import java.util.List;
import java.util.OptionalLong;

/**
 * All that steps change in a game, with the rules that change it. A step works on a fresh copy, and nothing writes to a
 * state once a game holds it. So games and snapshots share states freely, and a step that fails changes nothing.
 */
public final class GameState {
    /** Dealing, opening or scoring this many cells takes about a microsecond. */
    static final int CELLS_PER_UNIT_OF_WORK = 32;

    /** If it has a seed, that is the first board's, and later boards derive theirs from it. */
    public final BoardConfig config;

    public final TimePrecision precision;

    public long steps;
    public long restarts;
    public Ledger ledger = Ledger.EMPTY;

    /** Whether the game has no seed but began on a board that the host chose, which later boards are no match for. */
    public boolean suppliedFirst;

    /** How many boards, from the first, the player has gone back in time over, or had outside help on. It bears only on their rows. */
    public long rewoundBoards;

    /** How often the layout in play has been begun again. */
    public long retries;

    /** Whether the host supplied the layout in play, so that no seed accounts for it. */
    public boolean fixedLayout;

    /** The fingerprint of that layout as it was supplied, if guesses can move its mines. */
    public OptionalLong givenLayout = OptionalLong.empty();

    public MoveHistory history;
    public long millis;
    public long clicks;
    public Activity activity = Activity.NONE;
    public boolean started;
    public boolean paused;
    public boolean assisted;

    /** Whether the newest result is this board's, so that finishing it again adds no second row. */
    public boolean recorded;

    public GameState(BoardConfig config, TimePrecision precision, BoardState board) {
        this.config = config;
        this.precision = precision;
        this.history = MoveHistory.startingAt(board);
        this.started = board.isOpened() && !config.start().isPresent();
    }

    /** Returns a new game on a board, which may be laid and partly played. */
    public static GameState on(BoardState board, TimePrecision precision) {
        BoardConfig config = board.config();
        GameState state = new GameState(config, precision, board);
        state.fixedLayout = Edition.of(config).countsActivity()
                && board.isLaid()
                && !config.start().isPresent();
        if (state.fixedLayout && config.guessing() != Guessing.LUCK) {
            state.givenLayout = OptionalLong.of(ResultMaker.fingerprint(board.laidLayout()));
        }
        state.suppliedFirst = !config.seed().isPresent() && !board.isAsDealt();
        return state;
    }

    public BoardState board() {
        return history.board();
    }

    public boolean isTimerRunning() {
        return started && acceptsMoves();
    }

    /** Returns whether this state's timer is the one that was already counting in another. */
    public boolean sharesTimerWith(GameState other) {
        return started && other.started && restarts == other.restarts && retries == other.retries;
    }

    /** Returns whether the game stands for one board, by its seed or its layout, and has moved on to another. */
    boolean isPastItsOwnBoard() {
        return restarts > 0 && (config.seed().isPresent() || suppliedFirst);
    }

    public boolean wasRewound() {
        return restarts < rewoundBoards;
    }

    /** Returns whether another state is on this very board, with more of its mines set off. */
    public boolean precedesMineOf(GameState other) {
        BoardState later = other.board();
        return later.counts().hits() > board().counts().hits()
                && later.seed().equals(board().seed())
                && (!board().isLaid()
                        || config.guessing() != Guessing.LUCK
                        || board().layout().equals(later.layout()));
    }

    /** Returns this state with at least some boards marked as rewound. */
    public GameState rewoundOver(long boards) {
        if (boards <= rewoundBoards) {
            return this;
        }
        GameState marked = copy();
        marked.rewoundBoards = boards;
        return marked;
    }

    /** Returns this state without the rows of earlier boards. */
    public GameState drained() {
        GameState rest = copy();
        rest.ledger = recorded ? ledger.withNewestIdentified(precision).newestAlone() : ledger.emptied();
        return rest;
    }

    private boolean acceptsMoves() {
        return !paused && !board().isOver();
    }

    /** A restart must carry a seed if the config has none. */
    public GameState after(MinesInput input, Report report) {
        GameState next;
        if (input.action() == MinesInput.Action.RESTART) {
            next = restarted(input, report);
        } else if (input.action() == MinesInput.Action.RETRY && board().isLaid()) {
            next = retried(report);
        } else {
            next = copy();
            next.apply(input, report);
        }
        next.steps++;
        report.worked(cellsVisitedFor(next) / CELLS_PER_UNIT_OF_WORK);
        return next;
    }

    /** A flood and its undoing visit their cells, a finish scores the whole board, and a retry takes back each move. */
    private long cellsVisitedFor(GameState next) {
        int size = board().grid().size();
        return Math.abs(next.board().counts().revealed() - board().counts().revealed())
                + (next.board().isOver() != board().isOver() ? size : 0)
                + (next.retries > retries ? size + Math.min(clicks, MoveHistory.MOST_MOVES) : 0);
    }

    private GameState restarted(MinesInput input, Report report) {
        report.add(new MinesEvent.Restarted());
        GameState next = carriedOnTo(dealt(restarts + 1, input.seed(), report));
        next.ledger = ledgerOnLeaving();
        next.restarts++;
        return next;
    }

    /** Returns this new game on a fresh board, with as many boards and steps behind it as another has. */
    GameState dealtAt(GameState other, OptionalLong drawnSeed) {
        GameState next = carriedOnTo(dealt(other.restarts, drawnSeed, Report.UNHEARD));
        if (other.restarts > 0) {
            next.steps = other.steps;
            next.restarts = other.restarts;
            next.ledger = other.ledger.emptied();
        }
        return next;
    }

    private BoardState dealt(long afterRestarts, OptionalLong drawnSeed, Report report) {
        BoardState board = BoardState.covered(
                Seeds.afterRestarts(config, afterRestarts),
                config.seed().isPresent() ? OptionalLong.empty() : drawnSeed,
                null);
        try {
            return board.openedAtStart(report);
        } catch (NoGuessException | InvalidDataException none) {
            report.add(new MinesEvent.NoBoardFound(config.start().get(), String.valueOf(none.getMessage())));
            return board;
        }
    }

    /** A retry is practice, so giving one up counts for nothing. */
    private Ledger ledgerOnLeaving() {
        boolean givenUp = started && clicks > 0 && !recorded && retries == 0;
        return givenUp && Edition.of(config).countsActivity()
                ? ledger.plus(new Attempt(ResultMaker.of(this), true))
                : ledger;
    }

    private GameState retried(Report report) {
        report.add(new MinesEvent.Retried());
        boolean remembersStart = clicks <= MoveHistory.MOST_MOVES;
        GameState next =
                carriedOnTo(remembersStart ? history.start() : board().covered().openedAtStart());
        next.ledger = ledgerOnLeaving();
        next.retries = retries + 1;
        next.fixedLayout = fixedLayout;
        next.givenLayout = givenLayout;
        return next;
    }

    private GameState carriedOnTo(BoardState board) {
        GameState next = new GameState(config, precision, board);
        next.steps = steps;
        next.restarts = restarts;
        next.ledger = ledger;
        next.suppliedFirst = suppliedFirst;
        next.rewoundBoards = rewoundBoards;
        return next;
    }

    private GameState copy() {
        GameState copy = carriedOnTo(board());
        copy.retries = retries;
        copy.fixedLayout = fixedLayout;
        copy.givenLayout = givenLayout;
        copy.history = history;
        copy.millis = millis;
        copy.clicks = clicks;
        copy.activity = activity;
        copy.started = started;
        copy.paused = paused;
        copy.assisted = assisted;
        copy.recorded = recorded;
        return copy;
    }

    private void apply(MinesInput input, Report report) {
        if (isTimerRunning()) {
            millis += input.millis();
        }
        switch (input.action()) {
            case NONE, RESTART, RETRY -> {}
            case REVEAL -> click(input, Activity.REVEAL, report);
            case FLAG, FLAG_AROUND -> click(input, Activity.FLAG, report);
            case CHORD -> click(input, Activity.CHORD, report);
            case PAUSE -> pause(report);
            case RESUME -> resume(report);
            case UNDO -> undo(report);
            case REDO -> redo(report);
            case HINT -> assisted |= acceptsMoves();
        }
    }

    private void click(MinesInput input, Activity kind, Report report) {
        if (!acceptsMoves()) {
            return;
        }
        clicks++;
        count(kind);
        BoardState before = board();
        try {
            history = history.play(input, report);
        } catch (NoGuessException | InvalidDataException none) {
            report.add(new MinesEvent.NoBoardFound(input.cell().get(), String.valueOf(none.getMessage())));
        }
        if (board().livesLeft() < before.livesLeft()) {
            count(Activity.MISTAKE);
        }
        started |= board().isOpened() && history.canUndo();
        recordIfOver();
    }

    private void count(Activity more) {
        if (Edition.of(config).countsActivity()) {
            activity = activity.plus(more);
        }
    }

    private void pause(Report report) {
        if (acceptsMoves() && config.allowPause()) {
            count(started ? Activity.PAUSE : Activity.NONE);
            paused = true;
            report.add(new MinesEvent.Paused());
        }
    }

    private void resume(Report report) {
        if (paused) {
            paused = false;
            report.add(new MinesEvent.Resumed());
        }
    }

    private void undo(Report report) {
        if (!paused && history.canUndo()) {
            history = history.undo();
            assisted = true;
            if (recorded && !holdsCleanWin()) {
                ledger = ledger.withNewestIdentified(precision);
                ledger = ledger.withNewest(ledger.newest().withAssisted(true));
            }
            report.add(new MinesEvent.Undone());
        }
    }

    private void redo(Report report) {
        if (!paused && history.canRedo()) {
            report.add(new MinesEvent.Redone());
            history = history.redo(report);
            recordIfOver();
        }
    }

    private void recordIfOver() {
        if (board().isOver() && !holdsCleanWin()) {
            GameResult row = ResultMaker.of(this);
            ledger = recorded ? ledger.withNewest(row) : ledger.plus(new Attempt(row, false));
            recorded = true;
        }
    }

    /** Returns whether this board was won without help, and its row stands whatever the player does next. */
    public boolean holdsCleanWin() {
        return recorded && Edition.of(config).keepsCleanWins() && Results.isUnaidedWin(ledger.newest());
    }

    /** Returns everything that tells two states apart, but for the mark of a rewind. */
    public List<Object> parts() {
        return List.of(
                config,
                steps,
                restarts,
                retries,
                fixedLayout,
                givenLayout,
                millis,
                clicks,
                activity,
                started,
                paused,
                assisted,
                recorded,
                history.start(),
                history.moves(),
                history.undoneCount(),
                precision,
                suppliedFirst,
                ledger.finished(),
                ledger.attempts().oldestFirst());
    }

    public long checksum() {
        Checksum sum = new Checksum()
                .add(steps)
                .add(restarts)
                .add(ledger.finished())
                .add(millis)
                .add(clicks);
        sum.add(started).add(paused).add(assisted).add(recorded).add(history.undoneCount());
        BoardState start = history.start();
        for (int index = 0; index < start.grid().size(); index++) {
            sum.add(2L * start.tiles().get(index) + (start.isMine(index) ? 1 : 0));
        }
        // The start and the moves decide the present tiles.
        for (MinesInput move : history.moves()) {
            sum.add(move.action().ordinal()).add(start.grid().index(move.cell().get()));
        }
        if (retries > 0 || activity.pauses() > 0) {
            sum.add(-1).add(retries).add(activity.pauses());
        }
        start.drawnSeed().ifPresent(sum::add);
        return sum.value();
    }
}
