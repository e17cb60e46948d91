package dev.subsoil.dig.internal.world;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.state.DeathCause;
import dev.subsoil.dig.state.QueueRole;
import org.jspecify.annotations.Nullable;

/**
 * The moments at which the basic rules call on features, and at which features meet each other. No feature and no
 * basic rule names a feature: the one class that implements this says who hears of what, in which order.
 */
public interface Hooks {

    /** See {@link Feature#layOut}. */
    void roundLaidOut(World world);

    void roundStarted(World world);

    void playerPlaced(World world, Player player);

    void lifeStarted(World world, Player player);

    void statusChanged(World world);

    /** Returns how many enemies are due that are neither in the field nor in the queue. */
    int enemiesToCome(World world);

    boolean mayClear(World world, ClearCondition by);

    boolean mayLeaveRound(World world);

    /** Adjusts a speed of the player's, in units a step. */
    int playerSpeed(World world, Player player, int speed);

    void playerDug(World world, Player player, int freshSlices);

    /** A falling object has pushed or caught the player. */
    void playerJostled(World world, Player player);

    /** Something else has moved the player along the line that they face. */
    void playerShoved(World world, Player player);

    /** Returns the cell in which a player's next life begins, given the round's own. */
    int restartCell(World world, Player player, int start);

    boolean mayDig(World world, Player player, int cell);

    boolean mayPush(World world, Player player, int cell);

    boolean isShielded(World world, Player player);

    /** Returns whether a weapon flies in a cell, or so near that filling the cell could bury it. */
    boolean isWeaponIn(World world, int cell);

    /** A weapon has hit another player. */
    void playerHit(World world, Player victim, Player by);

    /** An object that one player loosened has killed a player, who may be the same. */
    void playerCrushed(World world, Player victim, Player by);

    /** A player has left the field, and the round goes on. */
    void playerLeft(World world, Player player);

    /** Returns whether an attack that is under way will reach a cell. */
    boolean isUnderAttack(World world, int cell);

    boolean mayDie(World world, Player player, DeathCause cause);

    void weaponSwapped(World world, Player player);

    /** An enemy has been made, and is about to take its first phase. */
    void enemyAdded(World world, Enemy enemy);

    /** An enemy has come out of the queue. */
    void enemyArrived(World world, Enemy enemy, Arrival arrival);

    /** A new life is about to begin, for which the enemy may have been sent home. */
    void enemyReset(World world, Enemy enemy, boolean wentHome);

    /** Returns what an enemy that goes back into the queue waits there as. */
    Arrival requeued(World world, Enemy enemy, QueueRole role);

    /** Adjusts a speed of an enemy's, in units a step. */
    int enemySpeed(World world, Enemy enemy, int speed);

    /** Returns where an enemy on a centre goes, or null if it stays for this step. */
    @Nullable
    Direction steer(World world, Enemy enemy);

    void enemyChangedForm(World world, Enemy enemy);

    /** An enemy has another base kind. */
    void enemyChangedKind(World world, Enemy enemy);

    /** Something else has moved an enemy. */
    void enemyDisplaced(World world, Enemy enemy);

    int hitPointsOf(World world, Enemy enemy);

    /** An enemy is about to be held, whatever it was doing. */
    void enemyInterrupted(World world, Enemy enemy);

    /** An enemy has just been stunned, caught by a fall or killed. */
    void enemyDowned(World world, Enemy enemy);

    void enemyResumed(World world, Enemy enemy);

    boolean mayHit(World world, Player player, Enemy enemy);

    /** The weapon has finished an enemy. Returns whether it lives on all the same. */
    boolean survives(World world, Enemy enemy);

    /** An enemy's death has been paid for. */
    void enemyKilled(World world, Player killer, Enemy enemy, boolean byWeapon);

    /** More enemies have been called for. Returns the cell that they come out of, given the caller's own. */
    int reinforcementsCalled(World world, int cell);

    void objectFell(World world);

    /** The pieces of a broken object have gone. */
    void objectVanished(World world, int cell);

    /** Returns the kind of the item or the prize in a cell. */
    @Nullable
    String itemKindAt(World world, int cell);

    boolean mayTake(World world, Player player, Item item);

    boolean mayEat(World world, Item item);

    /** An item has gone, in whatever way. The index is among the listed items, or {@link Items#NONE}. */
    void itemGone(World world, Item item, int index);

    /** The player has taken an item, which is yet to be paid for. */
    void itemTaken(World world, Player player, Item item, int index);
}
