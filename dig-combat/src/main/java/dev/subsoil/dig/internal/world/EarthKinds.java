package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.internal.config.rounds.Drawing;
import dev.subsoil.dig.internal.field.Units;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The kinds of earth that have a hardness of their own. They are numbered from 0, and plain earth is {@link #PLAIN}. */
public final class EarthKinds {
    public static final int PLAIN = -1;

    /** The symbols that draw them, sorted. */
    public final List<String> names;

    // Plain earth comes first in both.
    private final double[] factors;
    private final int[] speeds;

    EarthKinds(DigCombatConfig config) {
        names = Drawing.earthKinds(config.field());
        factors = new double[1 + names.size()];
        speeds = new int[factors.length];
        for (int i = 0; i < factors.length; i++) {
            factors[i] = i == 0
                    ? config.player().digFactor()
                    : Objects.requireNonNull(config.field().symbols().get(names.get(i - 1)))
                            .digFactor()
                            .get();
            speeds[i] = Units.speed(config.player().speed() * factors[i]);
        }
    }

    public double digFactor(int kind) {
        return factors[kind + 1];
    }

    /** Returns the player's units a step. */
    public int digSpeed(int kind) {
        return speeds[kind + 1];
    }

    /** Returns the kind of each cell of a map, or null if the config has only plain earth. */
    short @Nullable [] ofCells(List<String> map) {
        if (names.isEmpty()) {
            return null;
        }
        String cells = String.join("", map);
        short[] kinds = new short[cells.length()];
        for (int cell = 0; cell < kinds.length; cell++) {
            kinds[cell] = (short) Math.max(PLAIN, Collections.binarySearch(names, cells.substring(cell, cell + 1)));
        }
        return kinds;
    }
}
