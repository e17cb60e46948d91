package dev.subsoil.dig.event;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.state.DeathCause;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in a step, for sounds and effects. Each point of the score is paid by exactly one event.
 *
 * <p>Later releases may add kinds, enum values and fields, so give a {@code switch} a default, and read a field by
 * its name rather than with a record pattern.
 */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, include = JsonTypeInfo.As.EXISTING_PROPERTY, property = "kind")
@JsonPropertyOrder({"kind", "step"})
@JsonInclude(JsonInclude.Include.NON_NULL)
@JsonSubTypes({
    @JsonSubTypes.Type(value = DigEvent.RoundStart.class, name = "round-start"),
    @JsonSubTypes.Type(value = DigEvent.Playing.class, name = "playing"),
    @JsonSubTypes.Type(value = DigEvent.Dig.class, name = "dig"),
    @JsonSubTypes.Type(value = DigEvent.Harpoon.class, name = "harpoon"),
    @JsonSubTypes.Type(value = DigEvent.Hit.class, name = "hit"),
    @JsonSubTypes.Type(value = DigEvent.Pump.class, name = "pump"),
    @JsonSubTypes.Type(value = DigEvent.Pop.class, name = "pop"),
    @JsonSubTypes.Type(value = DigEvent.Deflate.class, name = "deflate"),
    @JsonSubTypes.Type(value = DigEvent.Ghost.class, name = "ghost"),
    @JsonSubTypes.Type(value = DigEvent.Materialise.class, name = "materialise"),
    @JsonSubTypes.Type(value = DigEvent.Fire.class, name = "fire"),
    @JsonSubTypes.Type(value = DigEvent.Fall.class, name = "fall"),
    @JsonSubTypes.Type(value = DigEvent.Crush.class, name = "crush"),
    @JsonSubTypes.Type(value = DigEvent.Vegetable.class, name = "vegetable"),
    @JsonSubTypes.Type(value = DigEvent.Bonus.class, name = "bonus"),
    @JsonSubTypes.Type(value = DigEvent.SpeedUp.class, name = "speed-up"),
    @JsonSubTypes.Type(value = DigEvent.Escape.class, name = "escape"),
    @JsonSubTypes.Type(value = DigEvent.Escaped.class, name = "escaped"),
    @JsonSubTypes.Type(value = DigEvent.Throw.class, name = "throw"),
    @JsonSubTypes.Type(value = DigEvent.BallKill.class, name = "ball-kill"),
    @JsonSubTypes.Type(value = DigEvent.CatchBall.class, name = "catch-ball"),
    @JsonSubTypes.Type(value = DigEvent.Cherry.class, name = "cherry"),
    @JsonSubTypes.Type(value = DigEvent.Spawn.class, name = "spawn"),
    @JsonSubTypes.Type(value = DigEvent.Transform.class, name = "transform"),
    @JsonSubTypes.Type(value = DigEvent.Eat.class, name = "eat"),
    @JsonSubTypes.Type(value = DigEvent.Food.class, name = "food"),
    @JsonSubTypes.Type(value = DigEvent.Alpha.class, name = "alpha"),
    @JsonSubTypes.Type(value = DigEvent.Letter.class, name = "letter"),
    @JsonSubTypes.Type(value = DigEvent.Diamond.class, name = "diamond"),
    @JsonSubTypes.Type(value = DigEvent.Death.class, name = "death"),
    @JsonSubTypes.Type(value = DigEvent.ExtraLife.class, name = "extra-life"),
    @JsonSubTypes.Type(value = DigEvent.Clear.class, name = "clear"),
    @JsonSubTypes.Type(value = DigEvent.GameOver.class, name = "game-over"),
    @JsonSubTypes.Type(value = DigEvent.Wobble.class, name = "wobble"),
    @JsonSubTypes.Type(value = DigEvent.Land.class, name = "land"),
    @JsonSubTypes.Type(value = DigEvent.Break.class, name = "break"),
    @JsonSubTypes.Type(value = DigEvent.Windup.class, name = "windup"),
    @JsonSubTypes.Type(value = DigEvent.Bounce.class, name = "bounce"),
    @JsonSubTypes.Type(value = DigEvent.Thaw.class, name = "thaw"),
    @JsonSubTypes.Type(value = DigEvent.Stun.class, name = "stun"),
    @JsonSubTypes.Type(value = DigEvent.Kill.class, name = "kill"),
    @JsonSubTypes.Type(value = DigEvent.Open.class, name = "open"),
    @JsonSubTypes.Type(value = DigEvent.EffectEnd.class, name = "effect-end"),
    @JsonSubTypes.Type(value = DigEvent.Continue.class, name = "continue"),
    @JsonSubTypes.Type(value = DigEvent.Spend.class, name = "spend"),
    @JsonSubTypes.Type(value = DigEvent.Custom.class, name = "custom"),
    @JsonSubTypes.Type(value = DigEvent.DropIn.class, name = "drop-in"),
    @JsonSubTypes.Type(value = DigEvent.DropOut.class, name = "drop-out"),
    @JsonSubTypes.Type(value = DigEvent.Respawn.class, name = "respawn"),
    @JsonSubTypes.Type(value = DigEvent.Knockout.class, name = "knockout")
})
public sealed interface DigEvent {
    /** The {@link #seat} of an event that concerns no player, such as a fall. */
    int NO_SEAT = -1;

    /** Returns which of the nested types this is. */
    @JsonProperty("kind")
    DigEventKind kind();

    /** Returns the step in which it happened, from 1; the first round starts in step 0. */
    long step();

    /** Returns the seat that it concerns, which is 0 in a game of one, or {@link #NO_SEAT}. */
    default int seat() {
        return NO_SEAT;
    }

    /** Returns what this event added to the score of its seat. */
    default long points() {
        return 0;
    }

    /** An event that concerns one seat: the one that acted, was paid, or suffered. */
    sealed interface Seated extends DigEvent {
        /** Returns the seat as JSON has it, which is null in a game of one. {@link #seat} serves for every game. */
        @Nullable
        Integer namedSeat();

        @Override
        default int seat() {
            Integer named = namedSeat();
            return named == null ? 0 : named;
        }
    }

    /** An event that happens at a place, where a host can put its sound or its particles. */
    sealed interface Located extends DigEvent {
        /** Returns cells from the left; a whole number is the centre of a column. */
        double x();

        /** Returns cells from the top; a whole number is the centre of a row. */
        double y();
    }

    /**
     * A round has been laid out.
     *
     * @param step the step in which it happened
     * @param round its number, from 1
     */
    record RoundStart(
            @JsonProperty("step") long step,
            @JsonProperty("round") int round) implements DigEvent {
        @Override
        public DigEventKind kind() {
            return DigEventKind.ROUND_START;
        }
    }

    /**
     * The player has been given control.
     *
     * @param step the step in which it happened
     */
    record Playing(@JsonProperty("step") long step) implements DigEvent {
        @Override
        public DigEventKind kind() {
            return DigEventKind.PLAYING;
        }
    }

    /**
     * Enough fresh earth has been dug for a payment.
     *
     * @param step the step in which it happened
     * @param score the points paid
     * @param x the place of the player, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Dig(
            @JsonProperty("step") long step,
            @JsonProperty("score") long score,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.DIG;
        }

        @Override
        public long points() {
            return score;
        }
    }

    /**
     * The harpoon has been thrown.
     *
     * @param step the step in which it happened
     * @param direction the way it flies
     * @param x the place of the player, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Harpoon(
            @JsonProperty("step") long step,
            @JsonProperty("direction") Direction direction,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.HARPOON;
        }
    }

    /**
     * The harpoon has gone into an enemy.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Hit(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.HIT;
        }
    }

    /**
     * An enemy has gained a stage beyond the first.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param stage the stages that the enemy has now
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Pump(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("stage") int stage,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.PUMP;
        }
    }

    /**
     * The harpoon has killed an enemy.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param score the points paid
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Pop(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("score") long score,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.POP;
        }

        @Override
        public long points() {
            return score;
        }
    }

    /**
     * An enemy has lost a stage.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param stage the stages that the enemy has now
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     */
    record Deflate(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("stage") int stage,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.DEFLATE;
        }
    }

    /**
     * An enemy has become a ghost.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     */
    record Ghost(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.GHOST;
        }
    }

    /**
     * A ghost has landed by itself. One that is hit, or sent home after a death, has no such event.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     */
    record Materialise(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.MATERIALISE;
        }
    }

    /**
     * An enemy's flame has lit.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     */
    record Fire(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.FIRE;
        }
    }

    /**
     * An object has begun to fall.
     *
     * @param step the step in which it happened
     * @param object the id of the loose object
     * @param x the place of the object, in cells from the left
     * @param y the same, in cells from the top
     */
    record Fall(
            @JsonProperty("step") long step,
            @JsonProperty("object") String object,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.FALL;
        }
    }

    /**
     * An object has landed on all that it caught.
     *
     * @param step the step in which it happened
     * @param object the id of the loose object
     * @param enemies the ids of the enemies, oldest first
     * @param player whether it caught a player
     * @param score the points paid
     * @param x the place of the object, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Crush(
            @JsonProperty("step") long step,
            @JsonProperty("object") String object,
            @JsonProperty("enemies") List<String> enemies,
            @JsonProperty("player") boolean player,
            @JsonProperty("score") long score,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        /** Makes the event. */
        public Crush {
            enemies = List.copyOf(enemies);
        }

        @Override
        public DigEventKind kind() {
            return DigEventKind.CRUSH;
        }

        @Override
        public long points() {
            return score;
        }
    }

    /**
     * The bonus item has appeared. Picking it up brings a {@link Bonus}.
     *
     * @param step the step in which it happened
     * @param item the id of the item
     * @param vegetable its kind
     * @param x the place of the item, in cells from the left
     * @param y the same, in cells from the top
     */
    record Vegetable(
            @JsonProperty("step") long step,
            @JsonProperty("item") String item,
            @JsonProperty("vegetable") String vegetable,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.VEGETABLE;
        }
    }

    /**
     * The player has completed a streak, picked up an item that has no event of its own, or been paid by a rule.
     *
     * @param step the step in which it happened
     * @param what {@code streak}, {@code diamond}, the item's kind or the rule's id
     * @param score the points paid
     * @param x the place of the item, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Bonus(
            @JsonProperty("step") long step,
            @JsonProperty("what") String what,
            @JsonProperty("score") long score,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.BONUS;
        }

        @Override
        public long points() {
            return score;
        }
    }

    /**
     * The enemies have taken on their fast speed.
     *
     * @param step the step in which it happened
     */
    record SpeedUp(@JsonProperty("step") long step) implements DigEvent {
        @Override
        public DigEventKind kind() {
            return DigEventKind.SPEED_UP;
        }
    }

    /**
     * An enemy has begun to flee.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     */
    record Escape(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.ESCAPE;
        }
    }

    /**
     * An enemy has left the field.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     */
    record Escaped(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.ESCAPED;
        }
    }

    /**
     * The ball has been thrown.
     *
     * @param step the step in which it happened
     * @param x the place of the player, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Throw(
            @JsonProperty("step") long step,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.THROW;
        }
    }

    /**
     * The ball has killed an enemy.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param score the points paid
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record BallKill(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("score") long score,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.BALL_KILL;
        }

        @Override
        public long points() {
            return score;
        }
    }

    /**
     * The player has fetched the ball.
     *
     * @param step the step in which it happened
     * @param x the place of the player, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record CatchBall(
            @JsonProperty("step") long step,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.CATCH_BALL;
        }
    }

    /**
     * The player has picked up a scoring item.
     *
     * @param step the step in which it happened
     * @param score the points paid
     * @param streak its place in the streak, from 1
     * @param x the place of the item, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Cherry(
            @JsonProperty("step") long step,
            @JsonProperty("score") long score,
            @JsonProperty("streak") int streak,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.CHERRY;
        }

        @Override
        public long points() {
            return score;
        }
    }

    /**
     * A monster has come out.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param enemyKind its kind
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     */
    record Spawn(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("enemyKind") String enemyKind,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.SPAWN;
        }
    }

    /**
     * An enemy has changed form, either way.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param into its kind now
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     */
    record Transform(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("into") String into,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.TRANSFORM;
        }
    }

    /**
     * An enemy has swallowed something.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param object the id of the loose object or the item
     * @param x the place of what it swallowed, in cells from the left
     * @param y the same, in cells from the top
     */
    record Eat(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("object") String object,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.EAT;
        }
    }

    /**
     * The player has eaten the nest's food.
     *
     * @param step the step in which it happened
     * @param score the points paid
     * @param x the place of the food, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Food(
            @JsonProperty("step") long step,
            @JsonProperty("score") long score,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.FOOD;
        }

        @Override
        public long points() {
            return score;
        }
    }

    /**
     * A monster that has just come out carries a letter.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param letter the letter
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     */
    record Alpha(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("letter") String letter,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.ALPHA;
        }
    }

    /**
     * The player has won a letter.
     *
     * @param step the step in which it happened
     * @param letter the letter
     * @param index its place in the word, from 0
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Letter(
            @JsonProperty("step") long step,
            @JsonProperty("letter") String letter,
            @JsonProperty("index") int index,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.LETTER;
        }
    }

    /**
     * The diamond has appeared. Picking it up brings a {@link Bonus}.
     *
     * @param step the step in which it happened
     * @param item the id of the item
     * @param x the place of the item, in cells from the left
     * @param y the same, in cells from the top
     */
    record Diamond(
            @JsonProperty("step") long step,
            @JsonProperty("item") String item,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.DIAMOND;
        }
    }

    /**
     * The player has lost a life.
     *
     * @param step the step in which it happened
     * @param cause what did it
     * @param x the place of the player, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Death(
            @JsonProperty("step") long step,
            @JsonProperty("cause") DeathCause cause,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.DEATH;
        }
    }

    /**
     * The player has won a life.
     *
     * @param step the step in which it happened
     * @param lives the lives now
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record ExtraLife(
            @JsonProperty("step") long step,
            @JsonProperty("lives") int lives,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.EXTRA_LIFE;
        }
    }

    /**
     * The round has been won.
     *
     * @param step the step in which it happened
     * @param by what won it
     */
    record Clear(
            @JsonProperty("step") long step,
            @JsonProperty("by") ClearCondition by) implements DigEvent {
        @Override
        public DigEventKind kind() {
            return DigEventKind.CLEAR;
        }
    }

    /**
     * The game has ended.
     *
     * @param step the step in which it happened
     * @param score the final score, which is no payment
     */
    record GameOver(
            @JsonProperty("step") long step,
            @JsonProperty("score") long score) implements DigEvent {
        @Override
        public DigEventKind kind() {
            return DigEventKind.GAME_OVER;
        }
    }

    /**
     * An object has lost its support.
     *
     * @param step the step in which it happened
     * @param object the id of the loose object
     * @param x the place of the object, in cells from the left
     * @param y the same, in cells from the top
     */
    record Wobble(
            @JsonProperty("step") long step,
            @JsonProperty("object") String object,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.WOBBLE;
        }
    }

    /**
     * An object has stopped falling.
     *
     * @param step the step in which it happened
     * @param object the id of the loose object
     * @param x the place of the object, in cells from the left
     * @param y the same, in cells from the top
     */
    record Land(
            @JsonProperty("step") long step,
            @JsonProperty("object") String object,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.LAND;
        }
    }

    /**
     * An object has broken on landing.
     *
     * @param step the step in which it happened
     * @param object the id of the loose object
     * @param x the place of the object, in cells from the left
     * @param y the same, in cells from the top
     */
    record Break(
            @JsonProperty("step") long step,
            @JsonProperty("object") String object,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.BREAK;
        }
    }

    /**
     * An enemy is about to attack.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     */
    record Windup(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.WINDUP;
        }
    }

    /**
     * The ball has glanced off something.
     *
     * @param step the step in which it happened
     * @param x the place of the ball, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Bounce(
            @JsonProperty("step") long step,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.BOUNCE;
        }
    }

    /**
     * The freeze has ended.
     *
     * @param step the step in which it happened
     */
    record Thaw(@JsonProperty("step") long step) implements DigEvent {
        @Override
        public DigEventKind kind() {
            return DigEventKind.THAW;
        }
    }

    /**
     * An enemy has been stunned, by the loss of a hit point or by a rule.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     */
    record Stun(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y)
            implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.STUN;
        }
    }

    /**
     * A host's rule has killed an enemy.
     *
     * @param step the step in which it happened
     * @param enemy the id of the enemy
     * @param score the points paid
     * @param x the place of the enemy, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Kill(
            @JsonProperty("step") long step,
            @JsonProperty("enemy") String enemy,
            @JsonProperty("score") long score,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.KILL;
        }

        @Override
        public long points() {
            return score;
        }
    }

    /**
     * A cell has been opened, as a gate or by a rule.
     *
     * @param step the step in which it happened
     * @param x the place of the cell, in cells from the left
     * @param y the same, in cells from the top
     */
    record Open(
            @JsonProperty("step") long step,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y) implements Located {
        @Override
        public DigEventKind kind() {
            return DigEventKind.OPEN;
        }
    }

    /**
     * An item's effect has run out.
     *
     * @param step the step in which it happened
     * @param item the kind of item that gave it
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record EffectEnd(
            @JsonProperty("step") long step,
            @JsonProperty("item") String item,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.EFFECT_END;
        }
    }

    /**
     * The player has continued after the game was over.
     *
     * @param step the step in which it happened
     * @param left how many continues are left
     */
    record Continue(
            @JsonProperty("step") long step,
            @JsonProperty("left") int left) implements DigEvent {
        @Override
        public DigEventKind kind() {
            return DigEventKind.CONTINUE;
        }
    }

    /**
     * A host's rule has taken points. This is the only event whose points are negative.
     *
     * @param step the step in which it happened
     * @param rule the id of the rule
     * @param cost the points taken
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Spend(
            @JsonProperty("step") long step,
            @JsonProperty("rule") String rule,
            @JsonProperty("cost") long cost,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.SPEND;
        }

        @Override
        public long points() {
            return -cost;
        }
    }

    /**
     * A host's rule has announced something of its own.
     *
     * @param step the step in which it happened
     * @param rule the id of the rule
     * @param name what the rule calls it
     * @param value a number of the rule's choice
     * @param x the place of what happened, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Custom(
            @JsonProperty("step") long step,
            @JsonProperty("rule") String rule,
            @JsonProperty("name") String name,
            @JsonProperty("value") long value,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.CUSTOM;
        }
    }

    /**
     * A seat has come back into the game. Its player appears with a {@code respawn}, or when everybody is next put in place.
     *
     * @param step the step in which it happened
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record DropIn(
            @JsonProperty("step") long step,
            @JsonProperty("seat") @Nullable Integer namedSeat) implements Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.DROP_IN;
        }
    }

    /**
     * A seat has left the game, and keeps its score and lives.
     *
     * @param step the step in which it happened
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record DropOut(
            @JsonProperty("step") long step,
            @JsonProperty("seat") @Nullable Integer namedSeat) implements Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.DROP_OUT;
        }
    }

    /**
     * A player has come back into a round that went on without them.
     *
     * @param step the step in which it happened
     * @param x the place of the player, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Respawn(
            @JsonProperty("step") long step,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.RESPAWN;
        }
    }

    /**
     * In versus, a player has killed another, whose {@code death} follows.
     *
     * @param step the step in which it happened
     * @param victim the seat that was killed
     * @param score the points paid
     * @param x the place of the victim, in cells from the left
     * @param y the same, in cells from the top
     * @param namedSeat see {@link Seated#namedSeat}
     */
    record Knockout(
            @JsonProperty("step") long step,
            @JsonProperty("victim") int victim,
            @JsonProperty("score") long score,
            @JsonProperty("x") double x,
            @JsonProperty("y") double y,
            @JsonProperty("seat") @Nullable Integer namedSeat)
            implements Located, Seated {
        @Override
        public DigEventKind kind() {
            return DigEventKind.KNOCKOUT;
        }

        @Override
        public long points() {
            return score;
        }
    }
}
