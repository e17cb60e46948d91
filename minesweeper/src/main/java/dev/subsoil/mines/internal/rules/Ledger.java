package dev.subsoil.mines.internal.rules;

import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.internal.stats.Attempt;
import dev.subsoil.mines.internal.stats.Results;
import dev.subsoil.mines.internal.stats.TimePrecision;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The boards that a game has finished or given up. Immutable.
 *
 * @param attempts those that it still holds
 * @param finished how many boards were won or lost, those that the host has drained included
 */
public record Ledger(SharedStack<Attempt> attempts, long finished) {
    static final Ledger EMPTY = new Ledger(SharedStack.empty(), 0);

    public Ledger plus(Attempt attempt) {
        return new Ledger(attempts.push(attempt), finished + (attempt.givenUp() ? 0 : 1));
    }

    public GameResult newest() {
        return attempts.top().row();
    }

    Ledger withNewest(GameResult row) {
        return new Ledger(attempts.pop().push(new Attempt(row, false)), finished);
    }

    /** Returns the rows of the finished boards that it holds, oldest first. */
    public List<GameResult> rows() {
        return attempts.oldestFirst().stream()
                .filter(attempt -> !attempt.givenUp())
                .map(Attempt::row)
                .collect(Collectors.toList());
    }

    /**
     * Writes into the newest row the identity that a table gives it from its figures, if it has none, so that it keeps
     * that one when the figures change.
     */
    Ledger withNewestIdentified(TimePrecision precision) {
        if (!newest().id().isEmpty()) {
            return this;
        }
        List<GameResult> identified = Results.identified(rows().stream()
                .map(row -> row.withMillis(precision.round(row.millis())))
                .collect(Collectors.toList()));
        return withNewest(newest().withId(identified.get(identified.size() - 1).id()));
    }

    Ledger emptied() {
        return new Ledger(SharedStack.empty(), finished);
    }

    Ledger newestAlone() {
        return new Ledger(SharedStack.of(List.of(attempts.top())), finished);
    }

    /** Returns whether rows have been drained from it. */
    boolean isPartial() {
        return finished > attempts.size();
    }
}
