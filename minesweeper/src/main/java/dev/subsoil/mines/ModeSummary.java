package dev.subsoil.mines;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.mines.internal.stats.Entry;
import dev.subsoil.mines.internal.stats.Ledger;
import dev.subsoil.mines.internal.stats.Row;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A player's record in one mode, from {@link Statistics#byMode()}. Retries are practice, and are left out. The streaks,
 * the best times and the rates count only {@linkplain GameResult#isCleanWin() clean wins}. It is immutable.
 */
@JsonPropertyOrder({"played", "won", "streak", "longestStreak", "bbbvPerSecond", "efficiency", "bestTimes"})
public final class ModeSummary {
    private static final int BEST_TIMES = 10;

    final Opaque opaque = Opaque.FIELDS;

    private final List<GameResult> games;
    private final int streak;
    private final int longestStreak;

    ModeSummary(List<Entry> oldestFirst) {
        this.games = Ledger.results(oldestFirst).stream()
                .filter(game -> !game.retry())
                .collect(Collectors.toList());
        int run = 0;
        int longest = 0;
        for (Entry entry : oldestFirst) {
            if (!(entry instanceof Row row)) {
                run = 0;
            } else if (!row.result().retry()) {
                run = row.result().isCleanWin() ? run + 1 : 0;
            }
            longest = Math.max(longest, run);
        }
        this.streak = run;
        this.longestStreak = longest;
    }

    /** Returns how many boards were finished. */
    @JsonProperty("played")
    public int played() {
        return games.size();
    }

    /** Returns how many boards were won, with help or without. */
    @JsonProperty("won")
    public int won() {
        return (int) games.stream().filter(GameResult::success).count();
    }

    /** Returns the clean wins in a row with which the record ends. To give up a begun board ends a streak too. */
    @JsonProperty("streak")
    public int streak() {
        return streak;
    }

    /** Returns the most clean wins in a row. */
    @JsonProperty("longestStreak")
    public int longestStreak() {
        return longestStreak;
    }

    /** Returns up to ten of the fastest clean wins, the fastest first, and of equal ones the older. */
    @JsonProperty("bestTimes")
    public List<GameResult> bestTimes() {
        return List.copyOf(games.stream()
                .filter(GameResult::isCleanWin)
                .sorted(Comparator.comparingLong(GameResult::millis))
                .limit(BEST_TIMES)
                .collect(Collectors.toList()));
    }

    /** Returns the 3BV of all clean wins over their seconds, unless they took none. */
    public OptionalDouble bbbvPerSecond() {
        return bbbvPer(win -> win.millis() / 1000.0);
    }

    /** Returns the 3BV of all clean wins over their clicks, unless there are none. */
    public OptionalDouble efficiency() {
        return bbbvPer(win -> (double) win.clicks());
    }

    // A plain mapper cannot write an optional.

    @JsonProperty("bbbvPerSecond")
    @Nullable
    Double bbbvPerSecondOrNull() {
        return orNull(bbbvPerSecond());
    }

    @JsonProperty("efficiency")
    @Nullable
    Double efficiencyOrNull() {
        return orNull(efficiency());
    }

    private static @Nullable Double orNull(OptionalDouble figure) {
        return figure.isPresent() ? figure.getAsDouble() : null;
    }

    private OptionalDouble bbbvPer(ToDoubleFunction<GameResult> cost) {
        double bbbv = 0;
        double total = 0;
        for (GameResult game : games) {
            if (game.isCleanWin()) {
                bbbv += game.bbbv();
                total += cost.applyAsDouble(game);
            }
        }
        return total == 0 ? OptionalDouble.empty() : OptionalDouble.of(bbbv / total);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ModeSummary that
                && games.equals(that.games)
                && streak == that.streak
                && longestStreak == that.longestStreak;
    }

    @Override
    public int hashCode() {
        return games.hashCode();
    }

    @Override
    public String toString() {
        return "ModeSummary{won " + won() + " of " + played() + ", streak " + streak() + "}";
    }
}
