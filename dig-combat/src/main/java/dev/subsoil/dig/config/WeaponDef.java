package dev.subsoil.dig.config;

/** What the fire button does: a {@link HarpoonDef} or a {@link BallDef}. Later releases may add weapons. */
public sealed interface WeaponDef permits AbstractHarpoonDef, AbstractBallDef {}
