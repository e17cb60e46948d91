package dev.subsoil.dig.rule;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.state.DeathCause;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjLongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a rule is given while it is installed. It is of no use afterwards. Later releases may add methods, so do not
 * implement it.
 *
 * <p>The methods whose names begin with {@code before} and return a {@link Decision}, and {@link #steer}, register
 * <b>questions</b>. The game asks them in the middle of a move, so they may read, use variables and chance, pay, spend
 * and emit, but do no other act. The first rule to answer {@link Decision#PREVENT} ends a question.
 *
 * <p>A name of a variable, a kind of body, a weapon or a command has 1 to 32 letters, digits and hyphens, and begins with a letter.
 */
public interface RuleSetup {
    /**
     * Returns this rule's entry of the config's {@code extensions}, with that of a round laid over it if the rule is being
     * installed for that round. A key that the rule does not read is an error.
     */
    RuleSettings settings();

    /** Declares a whole number that begins at 0, and goes back to 0 as its scope says. */
    default Variable variable(String name, Scope scope) {
        return variable(name, scope, 0);
    }

    /** Declares a whole number that begins at {@code first}, even in an upgraded save, and goes back to it as its scope says. */
    Variable variable(String name, Scope scope, long first);

    /** Declares a whole number of which each seat has its own, which begins at 0. */
    default Variable seatVariable(String name, Scope scope) {
        return seatVariable(name, scope, 0);
    }

    /**
     * Declares a whole number of which each seat has its own, of any scope but {@link Scope#ENEMY}. A hook reads and sets
     * that of {@link RuleGame#seat}. In a game of one it is the same as a plain variable, in saves and replays too.
     */
    Variable seatVariable(String name, Scope scope, long first);

    /** Declares 1 to 4,096 whole numbers that begin at 0, of any scope but {@link Scope#ENEMY}. All seats share them. */
    ArrayVariable array(String name, Scope scope, int length);

    /** Declares a whole number for each cell that begins at 0, of {@link Scope#ROUND} or {@link Scope#LIFE}. All seats share them. */
    CellVariable cellVariable(String name, Scope scope);

    /**
     * Declares a kind of body for {@link RuleGame#launch}. Bodies fly in each step of play, just before {@link #afterMoves}.
     *
     * @param scope {@link Scope#ROUND} or {@link Scope#LIFE}, at whose end its bodies go
     * @param radius the distance from the centre of a player or an enemy within which it meets them, 0 to 16 cells. Earth,
     *     bedrock and objects it meets with its own centre
     * @param onHit hears of all that a body meets, in the order of its path. The body flies on unless the hook removes,
     *     turns or moves it, which ends its flight for that step
     */
    BodyKind bodyKind(String name, Scope scope, double radius, BiConsumer<RuleGame, Hit> onHit);

    /** Declares a weapon that {@link RuleGame#equip} can put in the player's hand. */
    void weapon(String name, WeaponDef weapon);

    /** Calls a hook when a round has been laid out, with everyone in place. */
    void onRoundStart(Consumer<RuleGame> hook);

    /** Calls a hook for each player who has been put in place: in a new round, after a death and after dropping in. */
    void onLifeStart(Consumer<RuleGame> hook);

    /**
     * Calls a hook whenever a save that was played with any version of this rule is upgraded, so that it can migrate its
     * variables and apply new settings. Those that kept their names have their values by then. If the round starts again,
     * {@link #onRoundStart} follows.
     */
    void onUpgrade(BiConsumer<RuleGame, SavedRule> hook);

    /** Calls a hook in each step of play, before the player moves. */
    void beforeMoves(Consumer<RuleGame> hook);

    /** Calls a hook in each step of play, when everything has moved but before touches and items count. */
    void afterMoves(Consumer<RuleGame> hook);

    /** Calls a hook for each event, in order, at the end of its step. That includes the events that rules cause. */
    void onEvent(BiConsumer<RuleGame, DigEvent> hook);

    /** Makes a command possible, and calls a hook with its value at the start of its step, in any status. */
    void onCommand(String name, ObjLongConsumer<RuleGame> hook);

    /**
     * Asks before the player dies, of any cause but giving up. A touch is asked about in each step that it lasts. A
     * falling object from which the player is saved shatters.
     */
    void beforeDeath(BiFunction<RuleGame, DeathCause, Decision> question);

    /** Asks before the weapon hits an enemy, or another rule damages it. If it may not, a harpoon comes back and a ball flies on. */
    void beforeHit(BiFunction<RuleGame, RuleEnemy, Decision> question);

    /** Asks before the player takes an item, in each step in which they are in its cell. */
    void beforeTake(BiFunction<RuleGame, Item, Decision> question);

    /** Asks before the player sets the object in a cell sliding. */
    void beforePush(MoveQuestion question);

    /** Asks in each step in which the player would cut earth on the way into a cell. One who may not, stands still. */
    void beforeDig(MoveQuestion question);

    /** Asks before the round is won, in each step in which it could be. An exit whose win is prevented stays where it is. */
    void beforeClear(BiFunction<RuleGame, ClearCondition, Decision> question);

    /** Asks before a round that has been won gives way to the next, in each step from the end of its pause on. */
    void beforeNextRound(Function<RuleGame, Decision> question);

    /**
     * Asks which way an enemy of a kind goes from the centre of a cell, unless it is a ghost or fleeing. With null, or a
     * way that it cannot go, it chooses by itself.
     */
    void steer(String enemyKind, BiFunction<RuleGame, RuleEnemy, @Nullable Direction> question);
}
