package dev.subsoil.dig.internal.world;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Copyable;
import dev.subsoil.dig.state.HarpoonPhase;

/** The harpoon's state. */
public final class Harpoon extends Copyable {
    public HarpoonPhase phase = HarpoonPhase.IDLE;
    public Direction direction = Direction.RIGHT;
    public int length;
    /** An enemy's serial, or 0. */
    public long target;

    public int sincePump;
    public int held;

    public void retract() {
        phase = HarpoonPhase.IDLE;
        length = 0;
        target = 0;
        sincePump = 0;
        held = 0;
    }

    Harpoon copy() {
        return (Harpoon) shallowCopy();
    }
}
