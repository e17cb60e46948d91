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
import java.util.ArrayList;
import java.util.List;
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

    @Option(names = "--players", paramLabel = "N", description = "The number of seats, from 1 to 4.")
    private @Nullable Integer players;

    @Option(names = "--versus", description = "Lets two or more players hit each other. The last with a life wins.")
    private boolean versus;

    @Option(
            names = "--rules",
            paramLabel = "N",
            description = "The edition of the rules to play by, as for an old replay.")
    private @Nullable Integer rules;

    DigCombatConfig config(String game) {
        return withOptions(seed == null ? Games.config(game) : Games.config(game, seed));
    }

    /** Returns the config of a match, which has a second seat unless it is asked not to. */
    DigCombatConfig configOfMatch(String game) {
        DigCombatConfig config = config(game);
        return players == null ? config.withPlayers(Math.max(2, config.players())) : config;
    }

    /** Reads a config file, and tells a listener of it and of each file that it extends. */
    DigCombatConfig config(Path file, Consumer<Path> onFile) {
        DigCombatConfig config = Games.readFile(file, onFile);
        return withOptions(seed == null ? config : config.withSeed(seed));
    }

    private DigCombatConfig withOptions(DigCombatConfig plain) {
        if (round != null && round < 1) {
            throw new SubsoilException("--round: " + round + " is too small; rounds count from 1");
        } else if (players != null && (players < 1 || players > DigInput.MOST_SEATS)) {
            throw new SubsoilException(
                    "--players: " + players + " is out of range; it must be 1 to " + DigInput.MOST_SEATS);
        } else if (versus && players != null && players == 1) {
            throw new SubsoilException("--players: 1 is too few for --versus; it must be 2 to " + DigInput.MOST_SEATS);
        }
        DigCombatConfig config = difficulty == null ? plain : plain.withDifficulty(difficulty);
        config = versus ? config.withVersus(true).withPlayers(Math.max(2, config.players())) : config;
        config = players == null ? config : config.withPlayers(players);
        config = rules == null ? config : config.withRules(rules);
        return round == null ? config : config.withStartRound(round);
    }

    /** Starts a game, or carries on from a save, which holds its own config. */
    Resumed<DigCombat, DigInput, DigSnapshot> start(String game, @Nullable Path save, Consumer<String> warning) {
        DigCombatConfig config = config(game);
        if (save == null) {
            DigCombat fresh = DigCombat.createDigCombat(config, ClassPathRules.all());
            return new Resumed<>(fresh, Recorder.start(fresh));
        } else if (seed != null || difficulty != null || round != null || rules != null || players != null || versus) {
            throw new SubsoilException(
                    "--load takes the whole config from the save; leave out the options that vary it, or add --upgrade");
        }
        return KeptGame.load(save, warning);
    }

    /** Carries a save into the game that is named, and says how that went. */
    DigCombat upgrade(String game, @Nullable Path save, boolean renamed, Consumer<String> note) {
        if (save == null) {
            throw new SubsoilException("--upgrade needs --load SAVE, the save to carry into this game");
        }
        if (round != null) {
            throw new SubsoilException("--upgrade takes the round from the save; leave --round out");
        }
        DigSnapshot snapshot = Games.read(save, DigJson::readSnapshot);
        DigCombatConfig config = config(game)
                .withPlayers(
                        players == null
                                ? Math.max(versus ? 2 : 1, snapshot.config().players())
                                : players)
                .withVersus(versus || snapshot.config().versus());
        List<DigUpgrade.Option> overrides = new ArrayList<>(List.of(DigUpgrade.Option.CONFIG_PLAYERS));
        if (seed != null) {
            overrides.add(DigUpgrade.Option.CONFIG_SEED);
        }
        if (difficulty != null) {
            overrides.add(DigUpgrade.Option.CONFIG_DIFFICULTY);
        }
        String name = snapshot.config().name().orElse(null);
        if (renamed) {
            overrides.add(DigUpgrade.Option.OTHER_NAME);
        } else if (name != null && !config.name().orElse(name).equals(name)) {
            throw new SubsoilException(save + " is a save of \"" + name + "\", not of \""
                    + config.name().orElseThrow() + "\"; if that is the same game, add --other-name");
        }
        DigUpgrade upgrade =
                DigCombat.upgrade(snapshot, config, ClassPathRules.all(), overrides.toArray(DigUpgrade.Option[]::new));
        note.accept("Upgraded the save, and " + upgrade + ".");
        return upgrade.game();
    }
}
