package dev.subsoil.examples.dig.window;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.examples.keeping.ScoreTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/**
 * What game over says of a score: the points, their place and the best. Nothing is stored, since the player may yet rewind
 * or continue. To rank a game is to play it again, so another thread does that.
 */
final class FinalScore {
    private final List<String> score;
    private final Optional<CompletableFuture<List<String>>> standing;

    /** Takes a game that is over. Versus has a winner in place of a score, and not every game has a table. */
    FinalScore(
            DigCombat game, Replay<DigInput, DigSnapshot> replay, Optional<ScoreTable<DigInput, DigSnapshot>> table) {
        boolean versus = game.config().versus() && game.seatCount() > 1;
        score = versus ? List.of() : List.of("You scored " + points(game.score()) + ".");
        standing = table.map(scores -> CompletableFuture.supplyAsync(() -> standingOf(replay, scores)));
    }

    /** Returns the lines so far, which are as many before the ranking as after it, and then a gap and some more. */
    String[] above(List<String> more) {
        List<String> lines = new ArrayList<>(score);
        standing.ifPresent(ranked -> lines.addAll(ranked.getNow(List.of("Ranking...", " "))));
        if (!lines.isEmpty()) {
            lines.add(" ");
        }
        lines.addAll(more);
        return lines.toArray(String[]::new);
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
