package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigAI;
import dev.subsoil.dig.config.EnemyKindDef;

/** A kind of enemy. */
public final class Kind {
    public final int index;
    public final String name;
    public final EnemyKindDef def;

    /** In millionths. */
    public final int chaseChance;

    Kind(int index, String name, EnemyKindDef def, DigAI ai, DifficultyScale scale) {
        this.index = index;
        this.name = name;
        this.def = def;
        this.chaseChance = Chance.of(def.chase().orElse(ai.chase()) * scale.aggression());
    }
}
