package dev.subsoil.dig.rule;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.DigStatus;
import org.jspecify.annotations.Nullable;

/**
 * The running game, as a hook sees and changes it. It is good only until the hook returns. Reading allocates nothing.
 * Later releases may add methods, so do not implement it.
 *
 * <p>"The player" is that of {@link #seat}: whoever gave the command, caused the event or is asked about, the nearest one
 * for an enemy that is steered, and otherwise the first in the field. {@link #ofSeat} reaches the others.
 *
 * <p>No act can break the game. One that the moment does not allow, such as a spawn next to the player, changes nothing
 * and returns false or null. One that could never be right, such as a cell outside the field or an unknown kind, ends
 * the hook and comes out of the game's {@code step} as a {@link RuleException}.
 */
public interface RuleGame {
    /** Returns the value of a variable that is not of {@link Scope#ENEMY}. */
    long get(Variable variable);

    /** Sets a variable that is not of {@link Scope#ENEMY}. */
    void set(Variable variable, long value);

    /** Adds to a variable that is not of {@link Scope#ENEMY}, and returns the new value. */
    long add(Variable variable, long change);

    /** Returns an enemy's value of a variable of {@link Scope#ENEMY}. */
    long get(RuleEnemy enemy, Variable variable);

    /** Sets an enemy's value of a variable of {@link Scope#ENEMY}. */
    void set(RuleEnemy enemy, Variable variable, long value);

    /** Adds to an enemy's value of a variable of {@link Scope#ENEMY}, and returns the new value. */
    long add(RuleEnemy enemy, Variable variable, long change);

    /** Draws a number from 0 to {@code bound - 1} from the game's own generator. */
    int random(int bound);

    /** Returns the number of the present step, from 1; the first round starts in step 0. */
    long step();

    /** Returns the stage of the round. */
    DigStatus status();

    /** Returns the number of the round, from 1. */
    int round();

    /** Returns how many seats the game has, from 1 to 4. */
    int seatCount();

    /** Returns the seat, from 0, that this hook concerns. */
    int seat();

    /** Returns this game as it concerns another seat, whose player, score, lives and variables its methods then mean. */
    RuleGame ofSeat(int seat);

    /** Returns whether the seat is in the game, and has not dropped out. */
    boolean isSeated();

    /** Returns whether the player is in the field. Only one of several is ever out of it, while the others play on. */
    boolean isInField();

    /** Returns whether the player is in the field and alive. */
    boolean isAlive();

    /** Returns the player's points so far. */
    long score();

    /** Returns the lives left, counting the present one until it is lost. */
    int lives();

    /** Returns the player. */
    RuleBody player();

    /** Returns whether the player's latest move took them anywhere. */
    boolean playerMoved();

    /** Returns how many enemies are in the field, counting the dead ones that linger. */
    int enemyCount();

    /** Returns an enemy by its index, from 0 for the oldest. */
    RuleEnemy enemy(int index);

    /** Returns the field's width in cells. */
    int cols();

    /** Returns the field's height in cells. */
    int rows();

    /** Returns what a cell is made of now. All that is outside the field is bedrock. */
    Terrain terrain(int col, int row);

    /** Returns whether a walker can go from a cell to its neighbour; false outside the field. */
    boolean isJoined(int col, int row, Direction way);

    /** Returns the kind of the item in a cell, or null, as it does outside the field. */
    @Nullable
    String itemAt(int col, int row);

    /** Returns the kind of the loose object that has any part in a cell, or null, as it does outside the field. */
    @Nullable
    String objectAt(int col, int row);

    /**
     * Returns an enemy's first move on the shortest way to a cell, round objects: through tunnels, or through earth for
     * a kind that digs. It is null when the enemy is there, or there is no way.
     */
    @Nullable
    Direction wayTo(RuleEnemy enemy, int col, int row);

    /** Pays 0 to 1,000,000,000 points, with a {@code bonus} event that names this rule, and shows them at the player. */
    void pay(long points);

    /** Takes points with a {@code spend} event if the player has that many, and returns whether they did. */
    boolean spend(long points);

    /** Announces a {@code custom} event, with the value 0, at the player. */
    void emit(String name);

    /** Announces a {@code custom} event with a value, at a place in cells. */
    void emit(String name, long value, double x, double y);

    /** Gives a life. If the game is over, that starts the round again. */
    void giveLife();

    /** Kills the player, with the cause {@code rule}, when touches next count in this life. */
    void takeLife();

    /** Wins the round, by {@code rule}, at the end of the next step of play in which nothing is falling. */
    void winRound();

    /** Kills an enemy whatever its hit points, with a {@code kill} event that pays. Returns false if it is not in play. */
    boolean kill(RuleEnemy enemy, long points);

    /** Makes an enemy harmless and still for 1 or more steps. Returns false if it is not in play, or is a ghost in earth. */
    boolean stun(RuleEnemy enemy, int steps);

    /**
     * Brings in an enemy, and hollows out its cell. Returns null if the cell is bedrock, has an object or is too near the
     * player, from edition 2 on if it has an enemy, and if the field has 4,096 enemies.
     */
    @Nullable
    RuleEnemy spawn(String kind, int col, int row);

    /** Lays down an item of any kind. Returns false if the cell is bedrock or has an item, or 4,096 have been laid. */
    boolean placeItem(String kind, int col, int row);

    /** Removes a round's own item or a placed one, and returns whether the cell had one. */
    boolean removeItem(int col, int row);

    /**
     * Puts down a loose object. Returns false if the cell is bedrock, holds anything solid or lies on the walk-in that is
     * under way, or if the field has 4,096 objects.
     */
    boolean placeObject(String kind, int col, int row);

    /** Removes the loose object that has a part in a cell. Returns false if there is none, or it is falling. */
    boolean removeObject(int col, int row);

    /** Makes a cell a tunnel, even if it is bedrock, and joins it to its open neighbours. */
    void open(int col, int row);

    /** Sets this rule's factor, 0.01 to 10, on the player's speed. It lasts as a variable of {@link Scope#LIFE} does. */
    void scalePlayerSpeed(double factor);

    /** Sets this rule's factor, 0.01 to 10, on an enemy's speeds. */
    void scaleSpeed(RuleEnemy enemy, double factor);

    /** Swaps the player's weapon for one that this rule declared, or with null for the config's. It stays until the next swap. */
    void equip(@Nullable String weapon);
}
