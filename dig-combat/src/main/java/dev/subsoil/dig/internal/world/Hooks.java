package dev.subsoil.dig.internal.world;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.state.DeathCause;
import org.jspecify.annotations.Nullable;

/**
 * The moments at which the basic rules call on features, and at which features meet each other. No feature and no
 * basic rule names a feature: the one class that implements this says who hears of what, in which order.
 */
public interface Hooks {

    /** The earth and the items are in place, and nobody is yet. A save is read into a world in this state. */
    void roundLaidOut(World world);

    void roundStarted(World world);

    void playerPlaced(World world);

    void lifeStarted(World world);

    void statusChanged(World world);

    /** Returns how many enemies are due that are neither in the field nor in the queue. */
    int enemiesToCome(World world);

    boolean mayClear(World world, ClearCondition by);

    boolean mayLeaveRound(World world);

    /** Adjusts a speed of the player's, in units a step. */
    int playerSpeed(World world, int speed);

    void playerDug(World world, int freshSlices);

    /** A falling object has pushed or caught the player. */
    void playerJostled(World world);

    boolean burnsPlayer(World world, Enemy enemy);

    boolean mayDie(World world, DeathCause cause);

    void weaponSwapped(World world);

    /** An enemy has been made, and is about to take its first phase. */
    void enemyAdded(World world, Enemy enemy);

    /** An enemy has come out of the queue. */
    void enemyArrived(World world, Enemy enemy, Arrival arrival);

    /** A new life is about to begin, for which the enemy may have been sent home. */
    void enemyReset(World world, Enemy enemy, boolean wentHome);

    /** Returns the index of the letter that an enemy carries. */
    int letterOf(World world, Enemy enemy);

    /** Adjusts a speed of an enemy's, in units a step. */
    int enemySpeed(World world, Enemy enemy, int speed);

    /** Returns where an enemy on a centre goes, or null if it stays for this step. */
    @Nullable
    Direction steer(World world, Enemy enemy);

    void enemyChangedForm(World world, Enemy enemy);

    /** An enemy is about to be held, whatever it was doing. */
    void enemyInterrupted(World world, Enemy enemy);

    /** An enemy has just been stunned, caught by a fall or killed. */
    void enemyDowned(World world, Enemy enemy);

    void enemyResumed(World world, Enemy enemy);

    boolean mayHit(World world, Enemy enemy);

    /** The weapon has finished an enemy. Returns whether it lives on all the same. */
    boolean survives(World world, Enemy enemy);

    /** An enemy's death has been paid for. */
    void enemyKilled(World world, Enemy enemy, boolean byWeapon);

    /** More enemies have been called for. Returns the cell that they come out of, given the caller's own. */
    int reinforcementsCalled(World world, int cell);

    void objectFell(World world);

    /** The pieces of a broken object have gone. */
    void objectVanished(World world, int cell);

    /** Returns the kind of the item or the prize in a cell. */
    @Nullable
    String itemKindAt(World world, int cell);

    boolean mayTake(World world, Item item);

    boolean mayEat(World world, Item item);

    /** An item has gone, in whatever way. The index is among the listed items, or {@link Items#NONE}. */
    void itemGone(World world, Item item, int index);

    /** The player has taken an item, which is yet to be paid for. */
    void itemTaken(World world, Item item, int index);
}
