package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Body;

/** The player's state. */
public final class Player extends Body {
    public boolean moving;
    public boolean digging;
    public boolean alive = true;
    public int still;
    public int introStep;

    /** A turn was asked for too far from a centre, so it waits for the next one. */
    public boolean turnDeferred;

    /** How far cut corners have put the player ahead of their speed. */
    public int lead;

    /** The serial of the falling object that has caught the player, or 0. */
    public long carrier;

    public void copyFrom(Player other) {
        copyPlaceFrom(other);
        moving = other.moving;
        digging = other.digging;
        alive = other.alive;
        still = other.still;
        introStep = other.introStep;
        turnDeferred = other.turnDeferred;
        lead = other.lead;
        carrier = other.carrier;
    }
}
