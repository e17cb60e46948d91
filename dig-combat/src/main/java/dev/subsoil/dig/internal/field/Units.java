package dev.subsoil.dig.internal.field;

import static dev.subsoil.dig.internal.field.Units.CELL;
import static dev.subsoil.dig.internal.field.Units.HALF_CELL;

import dev.subsoil.core.Direction;

/** Converts between the cells and seconds of the API and the integers of the rules. */
public final class Units {
    /** Chosen so that cells a second times 1,000 is units a step. */
    public static final int CELL = 60_000;

    public static final int HALF_CELL = CELL / 2;
    public static final int SECOND = 60;

    /** Half a cell a step: a body then meets at most one centre, and nothing can skip a cell. */
    public static final int TOP_SPEED = HALF_CELL;

    /** Counters stop here, after more than a year, rather than overflow. */
    public static final int LONGEST_COUNT = 2_000_000_000;

    private Units() {}

    public static int distance(double cells) {
        return (int) Math.round(cells * CELL);
    }

    /** Rounds a duration to steps; a positive one lasts at least one. */
    public static int steps(double seconds) {
        return whole(seconds * SECOND, LONGEST_COUNT);
    }

    /** Rounds a speed to units a step; a positive one moves at least one. */
    public static int speed(double cellsPerSecond) {
        return whole(cellsPerSecond * 1000, TOP_SPEED);
    }

    /** Multiplies a speed in units a step. One that was not 0 stays so. */
    public static int scaleSpeed(int speed, double factor) {
        return whole(speed * factor, TOP_SPEED);
    }

    /** Returns the way to go for an offset that is not zero; across comes first. */
    public static Direction towards(int dx, int dy) {
        if (dx != 0) {
            return dx > 0 ? Direction.RIGHT : Direction.LEFT;
        }
        return dy > 0 ? Direction.DOWN : Direction.UP;
    }

    public static double cells(long units) {
        return (double) units / CELL;
    }

    public static double seconds(long steps) {
        return (double) steps / SECOND;
    }

    public static int countUp(int steps) {
        return Math.min(steps + 1, LONGEST_COUNT);
    }

    public static int countDown(int steps) {
        return Math.max(steps - 1, 0);
    }

    private static int whole(double value, int most) {
        return value > 0 ? Math.max(1, Math.min((int) (value + 0.5), most)) : 0;
    }
}
