package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.internal.config.rounds.Rounds;
import dev.subsoil.dig.internal.field.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A valid config, indexed for the rules. Every copy of a game shares one, and so do its seeds. */
public final class Setup {
    /** Its seed may be another than the game's; {@link World#config} has that. */
    public final DigCombatConfig config;

    public final Edition edition;
    public final DifficultyScale scale;
    public final int seats;
    /** What only several seats need is saved and hashed only when there are several. */
    public final boolean severalSeats;
    /** Whether players are a danger to each other, which takes more than one. */
    public final boolean weaponsHitPlayers;
    /** The game is over once fewer seats than this are in it with a life. */
    public final int fewestSeats;

    public final Slots slots;

    /** Sorted, so that the order of a config's keys cannot matter. */
    public final List<String> kindNames;

    public final List<Kind> kinds = new ArrayList<>();
    public final List<String> objectKindNames;
    public final List<DigObjectKind> objectKinds = new ArrayList<>();

    public final EarthKinds earthKinds;

    /** Whether a host's rule takes part. What only a rule can change is saved and hashed only then. */
    public final boolean hasRules;

    public final int walkSpeed;
    public final int turnWindow;
    public final int touchRadius;
    public final int readySteps;
    public final int deathSteps;
    public final int clearSteps;

    /** Filled as rounds are reached. A layout is immutable, so threads that race to fill one do no harm. */
    private final @Nullable RoundLayout[] layouts;

    public Setup(DigCombatConfig config) {
        this.config = config;
        edition = new Edition(config.rules());
        seats = config.players();
        severalSeats = seats > 1;
        weaponsHitPlayers = severalSeats && config.versus();
        fewestSeats = weaponsHitPlayers ? 2 : 1;
        slots = new Slots(seats);
        scale = config.difficulty().scale();
        kindNames = List.copyOf(new TreeSet<>(config.enemies().keySet()));
        for (Map.Entry<String, EnemyKindDef> kind : new TreeMap<>(config.enemies()).entrySet()) {
            kinds.add(new Kind(kinds.size(), kind.getKey(), kind.getValue(), config.ai(), scale));
        }
        objectKindNames = List.copyOf(new TreeSet<>(config.objectKinds().keySet()));
        objectKinds.addAll(new TreeMap<>(config.objectKinds()).values());
        earthKinds = new EarthKinds(config);
        hasRules = !config.extensions().isEmpty();
        walkSpeed = Units.speed(config.player().speed());
        turnWindow = Units.distance(config.player().turnWindow());
        touchRadius = Math.max(1, Units.distance(config.touchRadius()));
        readySteps = Units.steps(config.timings().readySeconds());
        deathSteps = Units.steps(config.timings().deathSeconds());
        clearSteps = Units.steps(config.timings().clearSeconds());
        layouts = new RoundLayout[config.rounds().size()];
    }

    public Kind kind(String name) {
        return kinds.get(Collections.binarySearch(kindNames, name));
    }

    public int objectKind(String name) {
        return Collections.binarySearch(objectKindNames, name);
    }

    public int stratum(int row) {
        List<Integer> strata = config.field().strata();
        int stratum = 0;
        while (stratum + 1 < strata.size() && strata.get(stratum + 1) <= row) {
            stratum++;
        }
        return stratum;
    }

    /** A generated round follows from the seed, and is not kept. */
    RoundLayout layout(DigCombatConfig seeded, int round, int index) {
        RoundLayout layout = index < layouts.length ? layouts[index] : null;
        if (layout == null) {
            layout = new RoundLayout(
                    seeded, Rounds.layout(seeded, index < layouts.length ? index + 1 : round), scale, earthKinds);
        }
        if (index < layouts.length) {
            layouts[index] = layout;
        }
        return layout;
    }

    /** Looks up a table whose last entry repeats for ever. */
    public static <T> T entry(List<T> table, int index) {
        return table.get(Math.min(index, table.size() - 1));
    }
}
