package dev.subsoil.examples.dig.window;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.examples.keeping.ScoreTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;

/**
 * What game over says of a score: the points, their place and the best. Nothing is stored, since the player may yet rewind
 * or continue. To rank a game is to play it again, so another thread does that.
 */
final class FinalScore {
    private final long score;
    private final CompletableFuture<List<String>> standing;

    FinalScore(Replay<DigInput, DigSnapshot> replay, ScoreTable<DigInput, DigSnapshot> table) {
        score = replay.outcome().score();
        standing = CompletableFuture.supplyAsync(() -> standingOf(replay, table));
    }

    static String line(long score) {
        return "You scored " + points(score) + ".";
    }

    /** Returns the lines so far, which are as many before the ranking as after it. */
    List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(line(score)));
        lines.addAll(standing.getNow(List.of("Ranking...", " ")));
        return lines;
    }

    private static List<String> standingOf(
            Replay<DigInput, DigSnapshot> replay, ScoreTable<DigInput, DigSnapshot> table) {
        try {
            ScoreTable.Standing standing = table.standing(replay);
            if (standing.best().isEmpty()) {
                return List.of(standing.words(), standing.earnsPlace() ? "It is the first." : "There is no best yet.");
            }
            long best = standing.best().getAsLong();
            boolean beaten = standing.earnsPlace() && replay.outcome().score() > best;
            return List.of(standing.words(), (beaten ? "The best was " : "The best is ") + points(best) + ".");
        } catch (SubsoilException failure) {
            return List.of("That game cannot be ranked.", String.valueOf(failure.getMessage()));
        }
    }

    private static String points(long score) {
        return String.format(Locale.ROOT, "%,d", score);
    }
}
