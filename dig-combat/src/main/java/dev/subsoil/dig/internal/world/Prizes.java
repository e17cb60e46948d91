package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Copyable;
import dev.subsoil.dig.state.VegetablePhase;
import java.util.BitSet;

/** The state of all that can be picked up or earned in one round. */
public final class Prizes extends Copyable {
    public static final int NOWHERE = -1;
    public static final String DIAMOND_ID = "diamond";
    public static final String FOOD_ID = "food";
    public static final String VEGETABLE_ID = "bonus";

    /** Which of the level's items are gone. It is replaced, never changed, so copies can share it. */
    public BitSet taken = new BitSet();

    public int cherriesLeft;
    public int streak;
    /** The index of the last item of the streak. */
    public int streakItem;

    public int sinceCherry;
    public int dropped;
    public VegetablePhase vegetable = VegetablePhase.WAITING;
    public int vegetableTimer;
    public int diamondCell = NOWHERE;
    public boolean diamondTaken;
    public boolean wordCompleted;

    Prizes copy() {
        return (Prizes) shallowCopy();
    }
}
