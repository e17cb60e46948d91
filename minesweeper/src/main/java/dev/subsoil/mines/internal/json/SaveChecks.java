package dev.subsoil.mines.internal.json;

import dev.subsoil.core.internal.Problems;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.MinesInput;
import dev.subsoil.mines.internal.rules.Activity;
import dev.subsoil.mines.internal.rules.Edition;
import dev.subsoil.mines.internal.rules.GameState;
import dev.subsoil.mines.internal.rules.Moment;
import dev.subsoil.mines.internal.rules.ResultMaker;
import dev.subsoil.mines.internal.stats.Attempt;
import dev.subsoil.mines.internal.stats.Results;
import dev.subsoil.mines.internal.stats.TimePrecision;
import java.util.List;

/** Finds where a save's counters, switches and statistics contradict its board or each other. */
final class SaveChecks {
    private SaveChecks() {}

    static void check(Moment snapshot, Problems problems) {
        problems.inRange("timePrecision", snapshot.state().precision.decimals(), 0, TimePrecision.FINEST);
        inRange("frameTime", snapshot.frameTime(), 0, Moment.LONGEST_WAIT - 1, problems);
        checkCounters(snapshot.state(), problems);
        checkSwitches(snapshot.state(), problems);
        checkStatistics(snapshot.state(), problems);
    }

    private static void checkCounters(GameState state, Problems problems) {
        if (inRange("steps", state.steps, 0, Results.LARGEST_COUNT, problems)
                && inRange("restarts", state.restarts, 0, state.steps, problems)) {
            inRange("clicks", state.clicks, state.history.moves().size(), state.steps - state.restarts, problems);
            inRange("retries", state.retries, 0, state.board().isLaid() ? state.steps : 0, problems);
            checkActivity(state, problems);
        }
        inRange("rewoundBoards", state.rewoundBoards, 0, Results.LARGEST_COUNT, problems);
        inRange("millis", state.millis, 0, state.started ? Results.LARGEST_COUNT : 0, problems);
    }

    private static void checkActivity(GameState state, Problems problems) {
        Activity activity = state.activity;
        inRange("activity.pauses", activity.pauses(), 0, state.started ? state.steps : 0, problems);
        inRange("activity.mistakes", activity.mistakes(), 0, state.steps, problems);
        if (inRange("activity.reveals", activity.reveals(), 0, state.steps, problems)
                && inRange("activity.flags", activity.flags(), 0, state.steps, problems)
                && inRange("activity.chords", activity.chords(), 0, state.steps, problems)
                && Edition.of(state.config).countsActivity()
                && problems.isEmpty()
                && activity.clicks() != state.clicks) {
            problems.add("clicks", state.clicks + " contradicts the activity, which adds up to " + activity.clicks());
        }
    }

    private static void checkSwitches(GameState state, Problems problems) {
        boolean over = state.board().isOver();
        boolean revealed = state.history.moves().stream().anyMatch(move -> move.action() != MinesInput.Action.FLAG);
        if (state.started
                ? !state.board().isLaid()
                : revealed
                        || state.recorded
                        || (state.board().isOpened() && !state.config.start().isPresent())) {
            problems.add("started", state.started + " contradicts the board; the timer starts with the first reveal");
        }
        if (state.paused && over) {
            problems.add("paused", "true contradicts the board, which is finished");
        }
        if (state.paused && !state.config.allowPause()) {
            problems.add("paused", "true contradicts the config, which allows no pause");
        }
        if (!state.assisted && (state.history.canRedo() || (state.recorded && !over))) {
            problems.add("assisted", "false contradicts a move having been taken back");
        }
        if (over && !state.recorded) {
            problems.add("recorded", "false contradicts the board, which is finished");
        }
    }

    private static void checkStatistics(GameState state, Problems problems) {
        List<GameResult> rows = state.ledger.rows();
        List<Attempt> attempts = state.ledger.attempts().oldestFirst();
        long drained = state.ledger.finished() - rows.size();
        inRange("drained", drained, 0, state.steps, problems);
        int own = state.recorded ? 1 : 0;
        long earlierBoards =
                state.restarts + rows.stream().filter(GameResult::retry).count();
        // A retry that is not finished yet has no row to show for it.
        earlierBoards += state.retries > 0 ? 1 : 0;
        if (rows.size() < own || rows.size() - own > earlierBoards) {
            problems.add(
                    "statistics",
                    rows.size() + " rows contradict " + state.restarts + " restarts and a board that is "
                            + (state.recorded ? "" : "not ") + "recorded");
        } else if (state.recorded && state.ledger.attempts().top().givenUp()) {
            problems.add("givenUp", "its last board contradicts the one in play, which is recorded");
        } else if (state.recorded
                && state.board().isOver()
                && !(state.assisted && state.holdsCleanWin())
                && !describes(state.ledger.newest(), state)) {
            problems.add(
                    "statistics[" + (rows.size() - 1) + "]", "it contradicts the finished board that it describes");
        }
        for (int i = 0, row = 0; i < attempts.size() && !problems.isFull(); i++) {
            Attempt attempt = attempts.get(i);
            String path = attempt.givenUp() ? "givenUp[" + (i - row) + "].board" : "statistics[" + row++ + "]";
            checkRow(attempt.row(), path, state, problems);
        }
    }

    /** Releases differ in a row's mode and fingerprint, and a rewind marks only the rows that are made after it. */
    private static boolean describes(GameResult row, GameState state) {
        GameResult made = ResultMaker.of(state).withMode(row.mode()).withLayout(row.layout());
        return row.equals(made) || row.equals(made.withAssisted(state.assisted));
    }

    private static void checkRow(GameResult row, String path, GameState state, Problems problems) {
        BoardConfig config = state.config;
        if (row.rows() != config.height() || row.columns() != config.width() || row.mines() != config.mineCount()) {
            problems.add(path, "its size or mine count contradicts the config");
        }
        inRange(path + ".millis", row.millis(), 0, Results.LARGEST_COUNT, problems);
        ResultJson.checkDetails(row, path + ".", problems);
        inRange(path + ".bbbv", row.bbbv(), 1, state.board().grid().cellCount() - config.mineCount(), problems);
        inRange(path + ".clicks", row.clicks(), 1, state.steps, problems);
    }

    private static boolean inRange(String path, long value, long min, long max, Problems problems) {
        return problems.inRange(path, (double) value, (double) min, (double) max);
    }
}
