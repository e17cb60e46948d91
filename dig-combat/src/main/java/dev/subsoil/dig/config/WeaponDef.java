package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.config.file.HasShape;

/** What the fire button does: a {@link HarpoonDef} or a {@link BallDef}. Later releases may add weapons. */
@HasShape
public sealed interface WeaponDef permits AbstractHarpoonDef, AbstractBallDef {
    /** Which weapon this is, as the key {@code kind} says in JSON. */
    Kind kind();

    /** The weapons. */
    enum Kind {
        /** A {@link HarpoonDef}. */
        HARPOON,
        /** A {@link BallDef}. */
        BALL
    }
}
