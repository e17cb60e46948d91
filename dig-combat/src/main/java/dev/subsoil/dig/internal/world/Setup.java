package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.CherryDef;
import dev.subsoil.dig.config.DiamondDef;
import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.config.ExtraDef;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.NestDef;
import dev.subsoil.dig.internal.field.Units;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A valid config, indexed for the rules. Every copy of a game shares one. */
public final class Setup {
    public final DigCombatConfig config;
    public final DifficultyScale scale;
    /** Sorted, so that the order of a config's keys cannot matter. */
    public final List<String> kindNames;

    public final List<Kind> kinds = new ArrayList<>();
    public final List<String> objectKindNames;
    public final List<DigObjectKind> objectKinds = new ArrayList<>();
    public final List<String> letters = new ArrayList<>();
    // What every step asks for is unwrapped here, since each of the config's getters makes an Optional.
    public final @Nullable HarpoonDef harpoon;
    public final @Nullable BallDef ball;
    public final @Nullable DigScoreDef digScore;
    public final @Nullable NestDef nest;
    public final @Nullable DiamondDef diamond;
    public final @Nullable ExtraDef extra;
    public final int escapeRow;
    public final int streakGap;
    public final int walkSpeed;
    public final int digSpeed;
    public final int touchRadius;
    /** Slices of fresh earth from one dig payment to the next. */
    public final int slicesPerPayment;
    /** In millionths. */
    public final int chaseChance;

    public Setup(DigCombatConfig config) {
        this.config = config;
        scale = config.difficulty().scale();
        kindNames = List.copyOf(new TreeSet<>(config.enemies().keySet()));
        new TreeMap<>(config.enemies()).forEach((name, def) -> kinds.add(new Kind(kinds.size(), name, def)));
        objectKindNames = List.copyOf(new TreeSet<>(config.objectKinds().keySet()));
        objectKinds.addAll(new TreeMap<>(config.objectKinds()).values());
        config.extra()
                .ifPresent(extra -> extra.letters()
                        .codePoints()
                        .forEach(letter -> letters.add(new String(Character.toChars(letter)))));
        harpoon = config.harpoon().orElse(null);
        ball = config.ball().orElse(null);
        digScore = config.digScore().orElse(null);
        nest = config.nest().orElse(null);
        diamond = config.diamond().orElse(null);
        extra = config.extra().orElse(null);
        escapeRow = config.escape().map(EscapeDef::row).orElse(-1);
        streakGap = Units.steps(config.cherries().map(CherryDef::gapSeconds).orElse(0.0));
        walkSpeed = Units.speed(config.player().speed());
        digSpeed = Units.speed(config.player().speed() * config.player().digFactor());
        touchRadius = Math.max(1, Units.distance(config.touchRadius()));
        slicesPerPayment = (int) Math.max(
                1,
                Math.round(config.digScore().map(DigScoreDef::per).orElse(0.0)
                        * config.field().subdivisions()));
        chaseChance = Chance.of(config.ai().chase() * scale.aggression());
    }

    public Kind kind(String name) {
        return kinds.get(Collections.binarySearch(kindNames, name));
    }

    public int objectKind(String name) {
        return Collections.binarySearch(objectKindNames, name);
    }

    public int roundIndex(int round) {
        int count = config.rounds().size();
        int loopFrom = config.loopFrom().orElse(count - 1);
        return round <= count ? round - 1 : loopFrom + (round - 1 - count) % (count - loopFrom);
    }

    public int stratum(int row) {
        List<Integer> strata = config.field().strata();
        int stratum = 0;
        while (stratum + 1 < strata.size() && strata.get(stratum + 1) <= row) {
            stratum++;
        }
        return stratum;
    }

    /** Looks up a table whose last entry repeats for ever. */
    public static <T> T entry(List<T> table, int index) {
        return table.get(Math.min(index, table.size() - 1));
    }
}
