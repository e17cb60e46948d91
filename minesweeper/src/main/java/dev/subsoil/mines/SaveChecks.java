package dev.subsoil.mines;

import dev.subsoil.core.internal.Problems;
import java.util.List;

/** Finds where a save's counters, switches and statistics contradict its board or each other. */
final class SaveChecks {
    /** Far past any real count, yet exact in JavaScript and far from overflow. */
    static final long LARGEST_COUNT = 1_000_000_000_000_000L;

    private SaveChecks() {}

    static void check(MinesSnapshot snapshot, Problems problems) {
        problems.inRange("timePrecision", snapshot.precision.decimals(), 0, TimePrecision.FINEST);
        inRange("frameTime", snapshot.frameTime, 0, MinesweeperGame.LONGEST_WAIT - 1, problems);
        checkCounters(snapshot.state, problems);
        checkSwitches(snapshot.state, problems);
        checkStatistics(snapshot.state, problems);
    }

    private static void checkCounters(GameState state, Problems problems) {
        if (inRange("steps", state.steps, 0, LARGEST_COUNT, problems)
                && inRange("restarts", state.restarts, 0, state.steps, problems)) {
            inRange("clicks", state.clicks, state.history.moves().size(), state.steps - state.restarts, problems);
        }
        inRange("millis", state.millis, 0, state.started ? LARGEST_COUNT : 0, problems);
    }

    private static void checkSwitches(GameState state, Problems problems) {
        boolean over = state.board().status().isOver();
        boolean revealed = state.history.moves().stream().anyMatch(move -> move.action() != MinesInput.Action.FLAG);
        if (state.started
                ? !state.board().isLaid()
                : revealed || state.recorded || state.board().revealedCount() > 0) {
            problems.add("started", state.started + " contradicts the board; the timer starts with the first reveal");
        }
        if (state.paused && over) {
            problems.add("paused", "true contradicts the board, which is finished");
        }
        if (!state.assisted && (state.history.canRedo() || (state.recorded && !over))) {
            problems.add("assisted", "false contradicts a move having been taken back");
        }
        if (over && !state.recorded) {
            problems.add("recorded", "false contradicts the board, which is finished");
        }
    }

    private static void checkStatistics(GameState state, Problems problems) {
        List<GameResult> rows = state.results.oldestFirst();
        int own = state.recorded ? 1 : 0;
        if (rows.size() < own || rows.size() - own > state.restarts) {
            problems.add(
                    "statistics",
                    rows.size() + " rows contradict " + state.restarts + " restarts and a board that is "
                            + (state.recorded ? "" : "not ") + "recorded");
        } else if (state.recorded
                && state.board().status().isOver()
                && !state.results.top().equals(state.result())) {
            problems.add(
                    "statistics[" + (rows.size() - 1) + "]", "it contradicts the finished board that it describes");
        }
        BoardConfig config = state.config;
        for (int i = 0; i < rows.size() && !problems.isFull(); i++) {
            GameResult row = rows.get(i);
            String path = "statistics[" + i + "]";
            if (row.rows() != config.height() || row.columns() != config.width() || row.mines() != config.mineCount()) {
                problems.add(path, "its size or mine count contradicts the config");
            }
            inRange(path + ".millis", row.millis(), 0, LARGEST_COUNT, problems);
            inRange(path + ".bbbv", row.bbbv(), 1, state.board().grid().size() - config.mineCount(), problems);
            inRange(path + ".clicks", row.clicks(), 1, state.steps, problems);
        }
    }

    private static boolean inRange(String path, long value, long min, long max, Problems problems) {
        return problems.inRange(path, (double) value, (double) min, (double) max);
    }
}
