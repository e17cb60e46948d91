package dev.subsoil.dig.internal.basics;

/** What the weapon lets the player do in a step. */
public enum Stance {
    FREE,
    /** The player stands, but may turn, so that turning and throwing can be one gesture. */
    AIMING,
    HELD
}
