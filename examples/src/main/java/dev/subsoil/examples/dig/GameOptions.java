package dev.subsoil.examples.dig;

import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Resumed;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.DigUpgrade;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.examples.dig.window.KeptGame;
import dev.subsoil.examples.rules.ClassPathRules;
import java.nio.file.Path;
import java.util.function.Consumer;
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
        return withOptions(seed == null ? Games.config(game) : Games.config(game, seed));
    }

    /** Reads a config file, and tells a listener of it and of each file that it extends. */
    DigCombatConfig config(Path file, Consumer<Path> onFile) {
        DigCombatConfig config = Games.readFile(file, onFile);
        return withOptions(seed == null ? config : config.withSeed(seed));
    }

    private DigCombatConfig withOptions(DigCombatConfig plain) {
        if (round != null && round < 1) {
            throw new SubsoilException("--round: " + round + " is too small; rounds count from 1");
        }
        DigCombatConfig config = difficulty == null ? plain : plain.withDifficulty(difficulty);
        return round == null ? config : config.withStartRound(round);
    }

    /** Starts a game, or carries on from a save, which holds its own config. */
    Resumed<DigCombat, DigInput, DigSnapshot> start(String game, @Nullable Path save, Consumer<String> warning) {
        DigCombatConfig config = config(game);
        if (save == null) {
            DigCombat fresh = DigCombat.createDigCombat(config, ClassPathRules.all());
            return new Resumed<>(fresh, Recorder.start(fresh));
        } else if (seed != null || difficulty != null || round != null) {
            throw new SubsoilException(
                    "--load takes the seed, the difficulty and the round from the save; leave those options out");
        }
        return KeptGame.load(save, warning);
    }

    /** Carries a save into the game that is named, and says how that went. */
    DigCombat upgrade(String game, @Nullable Path save, Consumer<String> note) {
        if (save == null) {
            throw new SubsoilException("--upgrade needs --load SAVE, the save to carry into this game");
        }
        if (round != null) {
            throw new SubsoilException("--upgrade takes the round from the save; leave --round out");
        }
        DigSnapshot snapshot = Games.read(save, DigJson::readSnapshot);
        // The player chose these two, and the seed decides what a generated round looks like.
        DigCombatConfig config = Games.config(
                        game, seed == null ? snapshot.config().seed() : seed)
                .withDifficulty(difficulty == null ? snapshot.config().difficulty() : difficulty);
        DigUpgrade upgrade = DigCombat.upgrade(snapshot, config, ClassPathRules.all());
        note.accept("Upgraded the save, and " + upgrade + ".");
        return upgrade.game();
    }
}
