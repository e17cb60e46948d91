package dev.subsoil.dig.rule;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.ObjectPhase;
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

    /** Returns a number of an array, by its index from 0. */
    long get(ArrayVariable array, int index);

    /** Sets a number of an array. */
    void set(ArrayVariable array, int index, long value);

    /** Returns the value of a cell, or 0 outside the field. */
    long get(CellVariable variable, int col, int row);

    /** Sets the value of a cell. */
    void set(CellVariable variable, int col, int row, long value);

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

    /** Returns the direction that the player holds in this step, or null. */
    @Nullable
    Direction heldDirection();

    /** Returns the direction that the player holds now and did not in the step before, or null. */
    @Nullable
    Direction pressedDirection();

    /** Returns whether the player holds fire in this step. */
    boolean isFireHeld();

    /** Returns whether the player holds fire now and did not in the step before. */
    boolean isFirePressed();

    /** Returns whether an item's shield is on the player. */
    boolean isShielded();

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

    /** Returns the id of that object, by which events and the field know it, or null. */
    @Nullable
    String objectIdAt(int col, int row);

    /** Returns what that object is doing, or null. */
    @Nullable
    ObjectPhase objectPhaseAt(int col, int row);

    /** Returns how many bodies this rule has. One that a hook removes counts until that hook returns, so a loop misses none. */
    int bodyCount();

    /** Returns one of this rule's bodies by its index, from 0 for the oldest. */
    OwnBody body(int index);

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

    /** Does what {@link #takeLife} does, unless the player is shielded or not alive, and returns whether it did. */
    boolean hurtPlayer();

    /** Wins the round, by {@code rule}, at the end of the next step of play in which nothing is falling. */
    void winRound();

    /** Kills an enemy whatever its hit points, with a {@code kill} event that pays. Returns false if it is not in play. */
    boolean kill(RuleEnemy enemy, long points);

    /**
     * Takes a hit point as the weapon does: an enemy that has more is stunned for a second, and any other is killed for its
     * usual points. Returns false if it is not in play, is a ghost in earth, or another rule prevents the hit.
     */
    boolean damage(RuleEnemy enemy);

    /**
     * Turns an enemy into another kind for good, with that kind's full hit points. It keeps its id and its variables.
     * Returns false if it is not in play, is a ghost in earth, or is walking off the field.
     */
    boolean transform(RuleEnemy enemy, String kind);

    /**
     * Keeps an enemy from moving for a number of steps of play, or with 0 lets it go. It stays as deadly as it was. A new
     * life for everybody ends the hold. Returns false if it is not in play, or is a ghost in earth.
     */
    boolean hold(RuleEnemy enemy, int steps);

    /** Makes an enemy harmless and still for 1 or more steps. Returns false if it is not in play, or is a ghost in earth. */
    boolean stun(RuleEnemy enemy, int steps);

    /**
     * Brings in an enemy, and hollows out its cell. Returns null if the cell is bedrock, has an object or an enemy, or is
     * too near the player, and if the field has 4,096 enemies.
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

    /**
     * Makes a cell whole earth again, and buries any item in it. Returns false if it is that already, is sky or bedrock,
     * or has any part of a player, a solid enemy, an object or a flying ball in it.
     */
    boolean fill(int col, int row);

    /**
     * Puts the player on the centre of a cell, and hollows it out. Returns false if the cell is bedrock or has an object,
     * the player is not alive, or a walk-in is under way.
     */
    boolean putPlayer(int col, int row);

    /** Puts an enemy on a cell likewise. Returns false for such a cell, and if it is not in play or is walking off the field. */
    boolean put(RuleEnemy enemy, int col, int row);

    /**
     * Moves the player at once along the tunnels, by up to 256 cells or until earth or an object is in the way. Between two
     * centres the way must lie along that line. Returns whether they moved, which they do not if dead or during a walk-in.
     */
    boolean shovePlayer(Direction way, double cells);

    /** Moves an enemy likewise, unless it is not in play, is a ghost or is walking off the field. */
    boolean shove(RuleEnemy enemy, Direction way, double cells);

    /**
     * Sets where the player's next lives in this round begin. As with the round's own start, a safe open cell nearby stands
     * in for one that is not. Returns false if the cell is bedrock.
     */
    boolean restartAt(int col, int row);

    /**
     * Sends the object in a cell one cell to the left or right, at 0.001 to 30 cells a second, even if it is not pushable.
     * Returns false if there is none at rest there, a push could not move it that way, or a walk-in is under way.
     */
    boolean slideObject(int col, int row, Direction way, double speed);

    /**
     * Makes a body at a place in cells, with a velocity of up to 120 cells a second each way. Returns null if the place is
     * outside the field, or the rule has 4,096 bodies.
     */
    @Nullable
    OwnBody launch(BodyKind kind, double x, double y, double velocityX, double velocityY);

    /** Turns a body, or changes its speed. */
    void setVelocity(OwnBody body, double velocityX, double velocityY);

    /** Puts a body elsewhere, without meeting what lies between. Returns false if the place is outside the field. */
    boolean put(OwnBody body, double x, double y);

    /** Removes a body. */
    void remove(OwnBody body);

    /** Sets this rule's factor, 0.01 to 10, on the player's speed. It lasts as a variable of {@link Scope#LIFE} does. */
    void scalePlayerSpeed(double factor);

    /** Sets this rule's factor, 0.01 to 10, on an enemy's speeds. */
    void scaleSpeed(RuleEnemy enemy, double factor);

    /** Swaps the player's weapon for one that this rule declared, or with null for the config's. It stays until the next swap. */
    void equip(@Nullable String weapon);
}
