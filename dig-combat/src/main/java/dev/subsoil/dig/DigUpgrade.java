package dev.subsoil.dig;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.internal.basics.Lives;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A save that {@link DigCombat#upgrade} has carried into another config. */
public final class DigUpgrade {

    /** Overrides what an upgrade would otherwise keep or refuse. */
    public enum Option {
        /** The config's seed takes the place of the player's. */
        CONFIG_SEED,
        /** The config's difficulty takes the place of the one that the player chose by name. */
        CONFIG_DIFFICULTY,
        /** The config's starting round takes the place of the player's. */
        CONFIG_START_ROUND,
        /** The config's {@code players} and {@code versus} take the place of the save's, unless that game is over. */
        CONFIG_PLAYERS,
        /** The continues that were used are forgotten. */
        FRESH_CONTINUES,
        /** Commands that were waiting for their step are dropped. */
        NO_WAITING_COMMANDS,
        /** The config may have another {@code name} than the save's. */
        OTHER_NAME
    }

    private final DigCombat game;
    private final @Nullable String restartReason;
    private final List<String> dropped;

    DigUpgrade(DigCombat game, @Nullable String restartReason, List<String> dropped) {
        this.game = game;
        this.restartReason = restartReason;
        this.dropped = List.copyOf(dropped);
    }

    /** Returns an update's config with the choices that the player made in the saved one. */
    static DigCombatConfig withChoicesOf(DigSnapshot save, DigCombatConfig update, List<Option> options) {
        DigCombatConfig saved = save.config();
        String name = saved.name().orElse(null);
        if (name != null && !update.name().orElse(name).equals(name) && !options.contains(Option.OTHER_NAME)) {
            throw new InvalidDataException(
                    "name",
                    "the save is of the game " + Words.quote(name) + ", not of "
                            + Words.quote(update.name().get())
                            + "; if that is the same game, upgrade with the option OTHER_NAME");
        }
        boolean keepsDifficulty =
                saved.difficulty() instanceof DigDifficulty && !options.contains(Option.CONFIG_DIFFICULTY);
        DigCombatConfig seating = options.contains(Option.CONFIG_PLAYERS) && Lives.canGoOn(save.world) ? update : saved;
        DigCombatConfig seeded =
                options.contains(Option.CONFIG_SEED) ? update : SeededLayouts.withSeedOf(saved, update);
        return seeded.withPlayers(seating.players())
                .withVersus(seating.versus())
                .withDifficulty(keepsDifficulty ? saved.difficulty() : update.difficulty())
                .withStartRound(options.contains(Option.CONFIG_START_ROUND) ? update.startRound() : saved.startRound());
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

    /**
     * Returns all that the player had and the new config has no place for, in words for a designer or a log, such as
     * {@code the variable shop.gold, which was 500}.
     */
    public List<String> dropped() {
        return dropped;
    }

    @Override
    public String toString() {
        return (restartReason == null
                        ? "kept the moment in round " + game.round()
                        : "restarted round " + game.round() + ": " + restartReason)
                + (dropped.isEmpty() ? "" : "; dropped " + String.join("; ", dropped));
    }
}
