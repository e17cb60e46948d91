package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Units;

/** Points on show until a step. */
public record ScorePopup(long id, long score, int x, int y, long lastsUntil) {
    public static final int STEPS = Units.SECOND;
}
