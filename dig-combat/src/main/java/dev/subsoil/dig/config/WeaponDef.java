package dev.subsoil.dig.config;

import dev.subsoil.dig.internal.json.HasCodec;

/** What the fire button does: a {@link HarpoonDef} or a {@link BallDef}. Later releases may add weapons. */
@HasCodec
public sealed interface WeaponDef permits AbstractHarpoonDef, AbstractBallDef {}
