package dev.subsoil.dig.internal.field;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.ObjectPhase;

/** A loose object. It is on a cell's centre except while it slides or falls. */
public final class ObjectBody extends Body {
    public static final String ID_PREFIX = "object-";
    public static final int NOBODY = -1;

    public long serial;
    public String id = "";
    /** An index into the config's object kinds, sorted by name. */
    public int kind;

    public ObjectPhase phase = ObjectPhase.RESTING;
    public int timer;
    public int slideSpeed;
    /** The row that its fall began in. */
    public int fellFrom;
    /** The seat that last loosened or pushed it. */
    public int loosenedBy = NOBODY;

    /** Its cell as of its last change of phase, which for one at rest is where it is. */
    public int cell;

    void copyFrom(ObjectBody other) {
        copyPlaceFrom(other);
        serial = other.serial;
        id = other.id;
        kind = other.kind;
        phase = other.phase;
        timer = other.timer;
        slideSpeed = other.slideSpeed;
        fellFrom = other.fellFrom;
        loosenedBy = other.loosenedBy;
        cell = other.cell;
    }

    /** Returns the leftmost x that it has or is sliding to. */
    public int leftmost() {
        return phase == ObjectPhase.SLIDING && direction == Direction.LEFT ? x - toNextCentre() : x;
    }

    public int rightmost() {
        return phase == ObjectPhase.SLIDING && direction == Direction.RIGHT ? x + toNextCentre() : x;
    }

    @Override
    public boolean overlaps(int col, int row) {
        return Math.abs(y - row * CELL) < CELL && col * CELL > leftmost() - CELL && col * CELL < rightmost() + CELL;
    }
}
