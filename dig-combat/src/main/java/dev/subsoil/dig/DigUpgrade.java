package dev.subsoil.dig;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A save that {@link DigCombat#upgrade} has carried into another config. */
public final class DigUpgrade {
    private final DigCombat game;
    private final @Nullable String restartReason;

    DigUpgrade(DigCombat game, @Nullable String restartReason) {
        this.game = game;
        this.restartReason = restartReason;
    }

    /** Returns the game, under the new config. */
    public DigCombat game() {
        return game;
    }

    /** Returns whether play goes on from the very moment of the save. If not, its round has started again. */
    public boolean keptMoment() {
        return restartReason == null;
    }

    /** Returns why the round had to start again, in words for a designer or a log. */
    public Optional<String> restartReason() {
        return Optional.ofNullable(restartReason);
    }

    @Override
    public String toString() {
        return restartReason == null
                ? "kept the moment in round " + game.round()
                : "restarted round " + game.round() + ": " + restartReason;
    }
}
