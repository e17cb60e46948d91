package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.rule.OwnBody;
import org.jspecify.annotations.Nullable;

/** A body of a host's rule. It flies straight, at any angle, and stays within the field. */
public final class FreeBody extends Body implements OwnBody {
    /** Units a step, each way. */
    public static final int TOP_SPEED = 2 * Units.CELL;

    public long serial;
    /** Its kind's place among those of its rule, which are sorted by name. */
    public int kindIndex;

    public String kindName = "";
    public Slots.Span span = Slots.Span.ROUND;
    public int launchedBy;
    public int flown;
    /** Units a step. */
    public int stepX;

    public int stepY;

    // The rest is no part of the state.
    /** It has been removed, and leaves its list before the next hook runs. */
    public boolean gone;

    public int index;
    /** What the latest state showed of it. It is only a cache. */
    public @Nullable Course course;

    void copyFrom(FreeBody other) {
        copyPlaceFrom(other);
        serial = other.serial;
        kindIndex = other.kindIndex;
        kindName = other.kindName;
        span = other.span;
        launchedBy = other.launchedBy;
        flown = other.flown;
        stepX = other.stepX;
        stepY = other.stepY;
        gone = other.gone;
        index = other.index;
        course = other.course;
    }

    public void putAt(int toX, int toY) {
        x = toX;
        y = toY;
        rememberPosition();
    }

    @Override
    public long id() {
        return serial;
    }

    @Override
    public String kind() {
        return kindName;
    }

    @Override
    public int seat() {
        return launchedBy;
    }

    @Override
    public int age() {
        return flown;
    }

    @Override
    public double x() {
        return cellsX();
    }

    @Override
    public double y() {
        return cellsY();
    }

    @Override
    public double velocityX() {
        return Units.cells((long) stepX * Units.SECOND);
    }

    @Override
    public double velocityY() {
        return Units.cells((long) stepY * Units.SECOND);
    }
}
