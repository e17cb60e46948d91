package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Copyable;
import dev.subsoil.dig.state.FoodPhase;
import dev.subsoil.dig.state.QueueRole;
import java.util.List;

/** The state of the nest, of the freeze that its food brings, and of the monsters that wait to appear. */
public final class Nest extends Copyable {
    /** Steps that each monster of the queue waits once it is first. */
    public static final int ARRIVAL_STEPS = 45;

    /** A monster in the queue. */
    public record Arrival(Kind kind, int letter, QueueRole role, int cell) {}

    public int left;
    public int timer;
    /** Steps for which the monster that is due has been kept in. */
    public int overdue;

    public FoodPhase food = FoodPhase.NONE;
    /** Steps until the freeze ends at the latest; 0 when there is none. */
    public int freezeLeft;
    /** The serial of the letter carrier whose death ends the freeze, or 0. */
    public long summonedAlpha;
    /** This list and the queue are replaced, never changed, so copies can share them. */
    public List<Long> summoned = List.of();

    public List<Arrival> queue = List.of();
    /** Steps for which the first of the queue has been first. */
    public int queueWait;

    public boolean isFrozen() {
        return freezeLeft > 0;
    }

    /** Returns the steps that the monster at a place in the queue has yet to wait once it is first. */
    public int delayOf(int place) {
        return Math.max(0, ARRIVAL_STEPS - (place == 0 ? queueWait : 0));
    }

    public boolean isQueued(QueueRole role) {
        for (int i = 0; i < queue.size(); i++) {
            if (queue.get(i).role() == role) {
                return true;
            }
        }
        return false;
    }

    Nest copy() {
        return (Nest) shallowCopy();
    }
}
