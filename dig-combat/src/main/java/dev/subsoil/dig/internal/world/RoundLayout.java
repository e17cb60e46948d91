package dev.subsoil.dig.internal.world;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.internal.config.rounds.Layouts;
import dev.subsoil.dig.internal.field.Earth;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a round begins, whatever its number. It is immutable. */
public final class RoundLayout {
    /** With all that its map draws in its lists. */
    public final DigRound def;

    /** Nothing may dig it: a world takes a copy. */
    public final Earth bareEarth;

    public final Items items;
    /** The start of seat 0, where the walk-in ends. */
    public final Cell start;
    /** The starts that the round gives, from seat 0 on. There may be more or fewer than seats. */
    public final List<Cell> starts = new ArrayList<>();

    public final List<Cell> walkIn;

    /** Those that the difficulty lets take part. */
    public final List<EnemySpawn> enemies;

    public final boolean hasEnemies;

    /** The ways to win, in the order in which they are tested. */
    public final List<ClearCondition> clearWhen;

    private final short @Nullable [] earthKinds;

    RoundLayout(DigCombatConfig config, DigRound def, DifficultyScale scale, EarthKinds kinds) {
        earthKinds = kinds.ofCells(def.map());
        this.def = def;
        bareEarth = Layouts.earth(Layouts.grid(config.field(), def.map()), def.tunnels());
        items = Items.of(def.items(), bareEarth.grid);
        start = def.player().orElse(config.player().start());
        starts.add(start);
        starts.addAll(def.otherPlayers());
        walkIn = Layouts.walkIn(def, start);
        int cap = scale.maxEnemies();
        enemies = cap == 0 || cap >= def.enemies().size()
                ? def.enemies()
                : def.enemies().subList(0, cap);
        hasEnemies = !enemies.isEmpty() || def.nest().isPresent();
        clearWhen = new ArrayList<>(def.clearWhen().isEmpty() ? config.clearWhen() : def.clearWhen());
        clearWhen.add(ClearCondition.EXIT);
        clearWhen.add(ClearCondition.RULE);
    }

    /** Returns which of the {@link EarthKinds} the map draws in a cell. */
    public int earthKind(int cell) {
        return earthKinds == null ? EarthKinds.PLAIN : earthKinds[cell];
    }
}
