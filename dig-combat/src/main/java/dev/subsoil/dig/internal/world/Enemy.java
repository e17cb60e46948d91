package dev.subsoil.dig.internal.world;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.QueueRole;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What every enemy has. Features keep the rest in an {@link EnemySlot}. Timers count steps. */
public final class Enemy extends Body {
    public static final String ID_PREFIX = "enemy-";

    /** Steps for which a dead enemy stays in the state, unless the weapon has its own figure. */
    public static final int LINGER_STEPS = 30;

    /** How an enemy came into the round. */
    public enum Origin {
        LAYOUT(null),
        NEST(QueueRole.NEST),
        LETTER(QueueRole.ALPHA),
        SUMMONS(QueueRole.SUMMON),
        RULE(null);

        /** Its role in the queue, if a death sends it back there. */
        public final @Nullable QueueRole role;

        Origin(@Nullable QueueRole role) {
            this.role = role;
        }

        public static Origin of(QueueRole role) {
            return switch (role) {
                case ALPHA -> LETTER;
                case SUMMON -> SUMMONS;
                case NEST -> NEST;
            };
        }
    }

    public long serial;
    public String id = "";
    public Kind kind;
    public Kind baseKind;
    public Origin origin = Origin.LAYOUT;
    public int home;
    public Direction homeFacing = Direction.RIGHT;
    public EnemyPhase phase = EnemyPhase.WALK;
    public int timer;

    /** The whole length of the present stun, unless the weapon's own figure gives it; otherwise 0. */
    public int stunSteps;

    /** Steps of play for which a rule keeps it from moving. */
    public int heldFor;
    /** It has asked to pass through earth from the next step on. */
    public boolean pendingGhost;

    /** It is digging fresh earth. */
    public boolean cutting;

    /** It is walking off the side of the field, where nothing stops it. */
    public boolean leaving;

    /** The serial of the falling object that has caught it, or 0. */
    public long carrier;

    /** Its place in the list of enemies, and where its slots begin. */
    public int index;

    int slotOffset;

    /** How far it is known to have a clear tunnel ahead, and to which cell. It is only a cache: 0 is always right. */
    public int clearRun;

    public int runsTo;

    Enemy(Kind kind) {
        this.kind = kind;
        this.baseKind = kind;
    }

    /** Returns the id of the enemy with a serial; 0 is nobody. */
    public static Optional<String> idOf(long serial) {
        return serial == 0 ? Optional.empty() : Optional.of(ID_PREFIX + serial);
    }

    public boolean inPlay() {
        return phase != EnemyPhase.POPPED
                && phase != EnemyPhase.CRUSHED
                && phase != EnemyPhase.KILLED
                && phase != EnemyPhase.ESCAPED;
    }

    public boolean isDeadly() {
        return inPlay() && phase != EnemyPhase.INFLATED && phase != EnemyPhase.STUNNED;
    }

    /** Returns whether it is passing through earth and objects, which neither stop it nor are stopped by it. */
    public boolean isDrifting() {
        return phase == EnemyPhase.GHOST;
    }

    public boolean isSolid() {
        return inPlay() && !isDrifting();
    }

    /** Returns whether it is after the player on foot, with nothing else on its mind. */
    public boolean isHunting() {
        return phase == EnemyPhase.WALK || phase == EnemyPhase.DIGGER;
    }

    public boolean isMoving() {
        return isHunting() || phase == EnemyPhase.GHOST || phase == EnemyPhase.ESCAPING;
    }

    public void enter(EnemyPhase next, int steps) {
        phase = next;
        timer = steps;
        stunSteps = 0;
        pendingGhost = false;
        clearRun = 0;
    }

    Enemy copy() {
        return (Enemy) clone();
    }

    void copyFrom(Enemy other) {
        copyPlaceFrom(other);
        serial = other.serial;
        id = other.id;
        kind = other.kind;
        baseKind = other.baseKind;
        origin = other.origin;
        home = other.home;
        homeFacing = other.homeFacing;
        phase = other.phase;
        timer = other.timer;
        stunSteps = other.stunSteps;
        heldFor = other.heldFor;
        pendingGhost = other.pendingGhost;
        cutting = other.cutting;
        leaving = other.leaving;
        carrier = other.carrier;
        index = other.index;
        slotOffset = other.slotOffset;
        clearRun = other.clearRun;
        runsTo = other.runsTo;
    }
}
