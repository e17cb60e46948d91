package dev.subsoil.examples.menu;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.examples.dig.window.LiveSession;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Sees that a dig game outlasts its window: as a score if it is over, and as a save if it is not. */
final class DigKeeper {
    private final LiveSession session;
    private final Saves saves;
    private final ScoreTable<DigInput, DigSnapshot> scores;
    private final DigCombatConfig firstConfig;
    private final long firstStep;
    private final Tidings tidings = new Tidings();
    private @Nullable Path cameFrom;

    DigKeeper(LiveSession session, @Nullable Path cameFrom, Saves saves, ScoreTable<DigInput, DigSnapshot> scores) {
        this.session = session;
        this.cameFrom = cameFrom;
        this.saves = saves;
        this.scores = scores;
        this.firstConfig = session.game().config();
        this.firstStep = session.game().stepCount();
        session.beforeNewGame(this::keepUnlessGoingBack);
    }

    LiveSession session() {
        return session;
    }

    /** Keeps the game as it stands, and returns what there is to tell of the whole sitting. */
    Tidings leave() {
        tidings.attempt(this::keep);
        return tidings;
    }

    /** F9 may go back within this game, or bring in another, which must not cost the player this one. */
    private void keepUnlessGoingBack(DigCombatConfig next) {
        if (isOver() || !next.equals(session.game().config())) {
            tidings.attempt(this::keep);
        }
    }

    private void keep() {
        DigCombat game = session.game();
        if (isOver()) {
            tidings.news()
                    .add(
                            session.botHasPlayed()
                                    ? "A game that the bot played in is not ranked."
                                    : scores.offer(session.replay()));
        } else if (game.score() > 0 || game.round() > 1) {
            saves.add(
                    DigJson.write(game.snapshot()),
                    session.botHasPlayed() ? null : () -> DigJson.write(session.replay()));
            tidings.news().add("Your game is saved.");
        } else {
            return;
        }
        if (cameFrom != null && game.config().equals(firstConfig) && game.stepCount() >= firstStep) {
            saves.retire(cameFrom);
            cameFrom = null;
        }
    }

    private boolean isOver() {
        return session.game().status() == DigStatus.GAME_OVER;
    }
}
