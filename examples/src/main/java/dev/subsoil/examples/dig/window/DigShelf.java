package dev.subsoil.examples.dig.window;

import dev.subsoil.core.Objection;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.examples.keeping.Folder;
import dev.subsoil.examples.keeping.Saves;
import dev.subsoil.examples.keeping.ScoreTable;
import dev.subsoil.examples.rules.ClassPathRules;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;

/** One dig game's saves and scores, which the menu and {@code play} share. */
public final class DigShelf implements ScoreTable.Scoring<DigInput, DigSnapshot> {
    private final String title;
    private final Folder home;
    private final Saves saves;
    private final LongFunction<DigCombatConfig> configOfSeed;

    /**
     * Takes the game's own folder.
     *
     * @param formerSaves where earlier releases kept its quick save
     */
    public DigShelf(String title, Folder home, List<Path> formerSaves, LongFunction<DigCombatConfig> configOfSeed) {
        this.title = title;
        this.home = home;
        this.saves = new Saves(home, formerSaves);
        this.configOfSeed = configOfSeed;
    }

    /** Returns a name to show where the config has none. */
    public String title() {
        return title;
    }

    public Saves saves() {
        return saves;
    }

    public DigCombatConfig config(long seed) {
        return configOfSeed.apply(seed);
    }

    public DigCombatConfig config(long seed, DigDifficulty difficulty, int players, boolean versus) {
        return config(seed).withDifficulty(difficulty).withPlayers(players).withVersus(versus && players > 1);
    }

    /** Returns the table of a setup. Versus has a winner instead, and a difficulty that has no name has no table. */
    public Optional<ScoreTable<DigInput, DigSnapshot>> table(Difficulty level, int players, boolean versus) {
        if (!(level instanceof DigDifficulty difficulty) || (versus && players > 1)) {
            return Optional.empty();
        }
        String name = difficulty.name().toLowerCase(Locale.ROOT) + (players == 1 ? "" : ", " + players + " players");
        return Optional.of(new ScoreTable<>(home, name, this, (start, olderEdition) -> {
            DigCombatConfig config = config(start.config().seed(), difficulty, players, false);
            return DigCombat.createDigCombat(
                    config.withRules(olderEdition.orElse(config.rules())), ClassPathRules.all());
        }));
    }

    @Override
    public Replay<DigInput, DigSnapshot> read(String json) {
        return DigJson.readReplay(json);
    }

    @Override
    public String write(Replay<DigInput, DigSnapshot> replay) {
        return DigJson.write(replay);
    }

    /** The window invites both, and the table marks them. */
    @Override
    public Set<Objection> allowed() {
        return Set.of(Objection.REWOUND, Objection.CONTINUED);
    }

    @Override
    public Comparator<Long> bestFirst() {
        return Comparator.reverseOrder();
    }
}
