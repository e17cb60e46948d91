package dev.subsoil.examples.dig;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that vary a game. */
final class GameOptions {
    @Option(names = "--seed", paramLabel = "N", description = "The seed that all chance follows from.")
    private @Nullable Long seed;

    @Option(names = "--difficulty", paramLabel = "D", description = "easy, normal or arcade.")
    private @Nullable DigDifficulty difficulty;

    @Option(names = "--round", paramLabel = "N", description = "The round to start in, from 1.")
    private @Nullable Integer round;

    DigCombatConfig config(String game) {
        DigCombatConfig config = seed == null ? Games.config(game) : Games.config(game, seed);
        if (round != null && round < 1) {
            throw new SubsoilException("--round: " + round + " is too small; rounds count from 1");
        }
        config = difficulty == null ? config : config.withDifficulty(difficulty);
        return round == null ? config : config.withStartRound(round);
    }

    /** Starts a game, or carries on from a save, which holds its own config. */
    DigCombat start(String game, @Nullable Path save) {
        DigCombatConfig config = config(game);
        if (save == null) {
            return DigCombat.createDigCombat(config);
        } else if (seed != null || difficulty != null || round != null) {
            throw new SubsoilException(
                    "--load takes the seed, the difficulty and the round from the save; leave those options out");
        }
        return DigCombat.from(Games.read(save, DigJson::readSnapshot));
    }
}
