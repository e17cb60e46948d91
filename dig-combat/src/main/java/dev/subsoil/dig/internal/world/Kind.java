package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.config.TransformDef;
import org.jspecify.annotations.Nullable;

/** A kind of enemy. */
public final class Kind {
    public final int index;
    public final String name;
    public final EnemyKindDef def;
    public final @Nullable FireDef fire;
    public final @Nullable TransformDef transform;

    Kind(int index, String name, EnemyKindDef def) {
        this.index = index;
        this.name = name;
        this.def = def;
        this.fire = def.fire().orElse(null);
        this.transform = def.transform().orElse(null);
    }
}
