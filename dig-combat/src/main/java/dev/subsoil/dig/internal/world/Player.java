package dev.subsoil.dig.internal.world;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.state.DeathCause;
import org.jspecify.annotations.Nullable;

/** One seat and its player. Features keep the rest in a {@link PlayerSlot}. */
public final class Player extends Body {
    public final int seat;
    /** The seat as an event names it, which is not at all in a game of one. */
    public final @Nullable Integer namedSeat;

    // These outlast a life.
    public long score;
    /** The highest that the score has been. It is more than the score only once a rule has spent points. */
    public long peakScore;

    public int lives;
    public @Nullable WeaponDef weapon;
    /** False from dropping out until dropping in. */
    public boolean seated = true;
    /** The input of the last step, which tells a press from a hold. */
    public @Nullable Direction previousMove;

    public boolean previousFire;

    // These begin again with each life.
    public boolean moving;
    public boolean digging;
    public boolean alive = true;
    public @Nullable DeathCause deathCause;
    /** The round goes on without this player, whose body counts for nothing. A lone player is never away. */
    public boolean away;
    /** Steps of play until one who is away may come back. */
    public int returnIn;

    public int still;
    public int introStep;
    /** A turn was asked for too far from a centre, so it waits for the next one. */
    public boolean turnDeferred;
    /** How far cut corners have put the player ahead of their speed. */
    public int lead;
    /** The serial of the falling object that has caught the player, or 0. */
    public long carrier;

    // The input of the step that is about to be played. It is no part of the state.
    public @Nullable Direction move;
    public boolean fire;
    public @Nullable String command;
    public long commandValue;

    Player(int seat, int seats) {
        this.seat = seat;
        namedSeat = seats > 1 ? seat : null;
    }

    /** Returns whether this seat is in the game and has a life. */
    public boolean canPlay() {
        return seated && lives > 0;
    }

    public boolean pressesFire() {
        return fire && !previousFire;
    }

    public void beginLife() {
        moving = false;
        digging = false;
        alive = true;
        deathCause = null;
        away = false;
        returnIn = 0;
        still = 0;
        introStep = 0;
        turnDeferred = false;
        lead = 0;
        carrier = 0;
    }

    public void halt() {
        moving = false;
        digging = false;
    }

    void copyFrom(Player other) {
        copyPlaceFrom(other);
        score = other.score;
        peakScore = other.peakScore;
        lives = other.lives;
        weapon = other.weapon;
        seated = other.seated;
        previousMove = other.previousMove;
        previousFire = other.previousFire;
        moving = other.moving;
        digging = other.digging;
        alive = other.alive;
        deathCause = other.deathCause;
        away = other.away;
        returnIn = other.returnIn;
        still = other.still;
        introStep = other.introStep;
        turnDeferred = other.turnDeferred;
        lead = other.lead;
        carrier = other.carrier;
    }
}
