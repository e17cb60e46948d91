package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Units;

/** Points on show until a step. */
public record ScorePopup(long id, long score, int x, int y, long lastsUntil) {
    public static final int STEPS = Units.SECOND;

    /** More than a game without a host's rules can reach. Further points are paid, but not shown. */
    public static final int MOST = 10_000;
}
