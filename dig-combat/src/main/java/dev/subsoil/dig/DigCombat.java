package dev.subsoil.dig;

import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.Pack;
import dev.subsoil.core.Rng;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.StepListener;
import dev.subsoil.core.internal.FixedStepClock;
import dev.subsoil.core.internal.Listeners;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.json.Place;
import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Mover;
import dev.subsoil.dig.internal.check.ConfigCheck;
import dev.subsoil.dig.internal.field.Field;
import dev.subsoil.dig.internal.rules.Lifecycle;
import dev.subsoil.dig.internal.rules.Step;
import dev.subsoil.dig.internal.save.Worlds;
import dev.subsoil.dig.internal.view.LiveField;
import dev.subsoil.dig.internal.view.StateView;
import dev.subsoil.dig.internal.world.EventQueue;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.HarpoonPhase;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A game of underground combat. Call {@link #tick} once a frame, draw {@link #state} and {@link #field}, and play
 * sounds for what {@link #drain} returns.
 *
 * <p>The rules advance in steps of 1/60 s, so one config and one sequence of inputs give one game, at any frame rate
 * and on any JVM. A game belongs to one thread. All that it hands out is immutable, except the live {@link #field}.
 */
public final class DigCombat implements Simulation<DigInput, DigEvent, DigSnapshot> {
    /** The steps in a second of play. */
    public static final int STEPS_PER_SECOND = FixedStepClock.STEPS_PER_SECOND;

    /** How many undrained events are kept. Past that, the oldest go. */
    public static final int MAX_PENDING_EVENTS = EventQueue.CAPACITY;

    private final Listeners<DigInput> listeners = new Listeners<>();
    private final FixedStepClock.Latch<DigInput> latch = this::keepPress;
    private final Consumer<DigInput> stepper = this::step;
    private World world;
    private FixedStepClock<DigInput> clock;
    private @Nullable DigState state;
    private @Nullable LiveField field;

    /**
     * Does what {@link #createDigCombat} does.
     *
     * @throws InvalidDataException with every problem of a config that cannot be played
     */
    public DigCombat(DigCombatConfig config) {
        this(Lifecycle.newGame(checked(config)), newClock());
    }

    private DigCombat(World world, FixedStepClock<DigInput> clock) {
        this.world = world;
        this.clock = clock;
    }

    /**
     * Starts a game, with its first {@code round-start} waiting to be drained.
     *
     * @throws InvalidDataException with every problem of a config that cannot be played
     */
    public static DigCombat createDigCombat(DigCombatConfig config) {
        return new DigCombat(config);
    }

    /** Carries on from a snapshot, under the config that it holds. */
    public static DigCombat from(DigSnapshot snapshot) {
        return new DigCombat(snapshot.world.copy(), snapshot.clock.copy());
    }

    /** Returns these rules as a pack, which needs the pack {@code excavation}. */
    public static Pack<DigCombatApi> digCombat() {
        return DigCombatApi.pack();
    }

    /**
     * {@inheritDoc}
     *
     * <p>A press that begins and ends between two steps still reaches the second. All of {@code dt} is played, so cap
     * it, say at 0.25, if a stall should not cost a life.
     */
    @Override
    public void tick(double dt, DigInput input) {
        clock.advance(dt, Objects.requireNonNull(input, "input"), latch, stepper);
        if (world.status == DigStatus.GAME_OVER) {
            clock.clear();
        }
    }

    /** Plays exactly 1/60 s. After the game is over it does nothing. */
    @Override
    public void step(DigInput input) {
        Objects.requireNonNull(input, "input");
        if (world.status == DigStatus.GAME_OVER) {
            return;
        }
        Field before = world.field;
        Step.run(world, input.moveOrNull(), input.fire());
        state = null;
        if (field != null && world.field != before) {
            field.replace(world);
        }
        if (world.status == DigStatus.GAME_OVER) {
            clock.clear();
        }
        listeners.stepped(input);
    }

    /** Returns 1/60, whatever the input. */
    @Override
    public double stepSeconds(DigInput input) {
        return 1.0 / STEPS_PER_SECOND;
    }

    /**
     * Returns how far the frame time has come towards the next step, from 0 up to 1. Pass it to {@link
     * Mover#xAt} and {@link Mover#yAt} to draw smooth motion.
     */
    public double alpha() {
        return clock.alpha();
    }

    /** Returns all there is to draw apart from the field. It is the same object until the next step. */
    public DigState state() {
        if (state == null) {
            state = StateView.of(world);
        }
        return state;
    }

    /** Returns the live view of the earth, the objects and the items. It stays valid for the life of this game. */
    public Excavation field() {
        if (field == null) {
            field = new LiveField(world);
        }
        return field;
    }

    @Override
    public List<DigEvent> drain() {
        return world.events.drain();
    }

    @Override
    public boolean isDrained() {
        return world.events.isEmpty();
    }

    /** Starts again, exactly as a new game of this config would. */
    public void reset() {
        replace(Lifecycle.newGame(world.setup), newClock());
        listeners.replaced();
    }

    @Override
    public DigSnapshot snapshot() {
        return new DigSnapshot(world.copy(), clock.copy());
    }

    /**
     * {@inheritDoc}
     *
     * <p>The snapshot must be of this game's config; {@link #from} takes any.
     */
    @Override
    public void restore(DigSnapshot snapshot) {
        if (!snapshot.config().equals(config())) {
            throw new InvalidDataException(
                    "",
                    "the snapshot is of another config (" + SaveCodec.configDifference(snapshot.config(), config())
                            + "); open it with DigCombat.from");
        }
        replace(snapshot.world.copy(), snapshot.clock.copy());
        listeners.replaced();
    }

    @Override
    public DigCombat copy() {
        return new DigCombat(world.copy(), clock.copy());
    }

    /** Returns a copy whose chance follows from another seed, so that a bot cannot look into the real future. */
    public DigCombat copy(long seed) {
        DigCombat copy = copy();
        copy.world.rng = Rng.seeded(seed);
        return copy;
    }

    @Override
    public void rewindTo(Simulation<DigInput, DigEvent, DigSnapshot> earlier) {
        if (!(earlier instanceof DigCombat other) || !other.config().equals(config())) {
            throw new IllegalArgumentException("earlier: that game has another config; pass a copy of this one");
        }
        takeOn(other.world.copy());
        if (field != null) {
            field.rewind(world);
        }
        listeners.rewound();
    }

    @Override
    public long checksum() {
        return Worlds.checksum(world);
    }

    /** Returns the steps played. It stops rising at game over, so do not loop until it reaches a number. */
    @Override
    public long stepCount() {
        return world.step;
    }

    @Override
    public Outcome outcome() {
        return new Outcome(Words.of(world.status), world.score);
    }

    @Override
    public Optional<String> differenceFrom(DigSnapshot snapshot) {
        if (!snapshot.config().equals(config())) {
            return Optional.of(SaveCodec.configDifference(snapshot.config(), config()));
        }
        return Json.firstDifference(Worlds.write(snapshot.world), Worlds.write(world), Place.nowhere());
    }

    @Override
    public void addListener(StepListener<DigInput> listener) {
        listeners.add(listener);
    }

    @Override
    public void removeListener(StepListener<DigInput> listener) {
        listeners.remove(listener);
    }

    /** Returns the config that the game was made from. */
    public DigCombatConfig config() {
        return world.setup.config;
    }

    /** Returns the factors and caps of the config's difficulty. */
    public DifficultyScale scale() {
        return world.setup.scale;
    }

    /** Returns the config's pauses, with their defaults filled in. */
    public DigTimings timings() {
        return config().timings();
    }

    /** Returns the layout of the present round, as the config has it. */
    public DigRound roundDef() {
        return world.level.def;
    }

    /**
     * Returns the index, from 0, of the layout that a round, from 1, is played on.
     *
     * @throws IllegalArgumentException if {@code round} is below 1
     */
    public int roundIndex(int round) {
        if (round < 1) {
            throw new IllegalArgumentException("round: " + round + " is too small; rounds count from 1");
        }
        return world.setup.roundIndex(round);
    }

    /** Returns how many enemies are in the field and neither dead nor gone. Those yet to come are not counted. */
    public int remaining() {
        return world.remaining();
    }

    /** Returns the stage of the round. Like the readers below it, it allocates nothing, which suits a search. */
    public DigStatus status() {
        return world.status;
    }

    /** Returns the points so far. */
    public long score() {
        return world.score;
    }

    /** Returns the lives left, counting the present one until it is lost. */
    public int lives() {
        return world.lives;
    }

    /** Returns the number of the round, from 1. */
    public int round() {
        return world.level.round;
    }

    /** Returns the player's position in cells from the left; a whole number is the centre of a column. */
    public double playerX() {
        return world.player.cellsX();
    }

    /** Returns the player's position in cells from the top; a whole number is the centre of a row. */
    public double playerY() {
        return world.player.cellsY();
    }

    /** Returns the way the player faces. */
    public Direction playerDirection() {
        return world.player.direction;
    }

    /** Returns whether the player has a weapon in hand: a harpoon that is not out, or a ball that is held. */
    public boolean isWeaponReady() {
        return world.setup.harpoon != null
                ? world.harpoon.phase == HarpoonPhase.IDLE
                : world.setup.ball != null && world.ball.phase == BallPhase.HELD;
    }

    /**
     * Returns the size of {@code state().enemies()}. The other enemy readers take an index into that list, and throw
     * {@link IndexOutOfBoundsException} as it would.
     */
    public int enemyCount() {
        return world.enemies.size();
    }

    /** Returns an enemy's position in cells from the left. */
    public double enemyX(int index) {
        return world.enemies.get(index).cellsX();
    }

    /** Returns an enemy's position in cells from the top. */
    public double enemyY(int index) {
        return world.enemies.get(index).cellsY();
    }

    /** Returns the way an enemy faces. */
    public Direction enemyDirection(int index) {
        return world.enemies.get(index).direction;
    }

    /** Returns what an enemy is doing. */
    public EnemyPhase enemyPhase(int index) {
        return world.enemies.get(index).phase;
    }

    private static Setup checked(DigCombatConfig config) {
        Problems problems = new Problems();
        ConfigCheck.check(Objects.requireNonNull(config, "config"), problems);
        problems.throwIfAny();
        return new Setup(config);
    }

    private static FixedStepClock<DigInput> newClock() {
        return new FixedStepClock<>(DigInput.NONE, 0, DigInput.NONE);
    }

    /** Only a new press is kept: keeping a hold would stretch it past its release. */
    private DigInput keepPress(DigInput latched, DigInput held) {
        Direction last = world.previousMove;
        Direction tapped = latched.moveOrNull();
        Direction now = held.moveOrNull();
        boolean keepsTap = tapped != null && tapped != last && (now == null || now == last);
        return DigInput.of(keepsTap ? tapped : now, held.fire() || (latched.fire() && !world.previousFire));
    }

    private void replace(World next, FixedStepClock<DigInput> nextClock) {
        takeOn(next);
        clock = nextClock;
        if (field != null) {
            field.replace(world);
        }
    }

    private void takeOn(World next) {
        next.routes = world.routes;
        world = next;
        state = null;
    }
}
