package dev.subsoil.dig.internal.world;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.state.EnemyPhase;
import org.jspecify.annotations.Nullable;

/** One enemy's state. Timers count steps. */
public final class Enemy extends Body {
    public static final String ID_PREFIX = "enemy-";
    public static final int NO_LETTER = -1;
    /** Steps for which a dead enemy stays in the state, unless the weapon has its own figure. */
    public static final int LINGER_STEPS = 30;

    /** How an enemy came into the round. */
    public enum Origin {
        LAYOUT,
        NEST,
        LETTER,
        SUMMONS
    }

    public long serial;
    public String id = "";
    public Kind kind;
    public Kind baseKind;
    public boolean transformed;
    public Origin origin = Origin.LAYOUT;
    public int home;
    public EnemyPhase phase = EnemyPhase.WALK;
    public int timer;
    public int inflate;
    public int sincePump;
    public int fireIn;
    public int transformIn;
    public boolean pendingGhost;
    public boolean cutting;
    /** An index into the word. */
    public int letter = NO_LETTER;
    /** The side that it is fleeing to, if it is. */
    public @Nullable Direction exit;

    public int escapeLeg;
    /** The serial of the falling object that has caught it, or 0. */
    public long carrier;

    public Enemy(Kind kind) {
        this.kind = kind;
        this.baseKind = kind;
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

    public void enter(EnemyPhase next, int steps) {
        phase = next;
        timer = steps;
        pendingGhost = false;
    }

    /** Goes back to what it does when nothing holds it. */
    public void resume() {
        inflate = 0;
        sincePump = 0;
        enter(exit != null ? EnemyPhase.ESCAPING : kind.def.digs() ? EnemyPhase.DIGGER : EnemyPhase.WALK, 0);
    }

    Enemy copy() {
        return (Enemy) shallowCopy();
    }
}
