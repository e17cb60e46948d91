package dev.subsoil.dig;

import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Objection;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.Pack;
import dev.subsoil.core.Simulation;
import dev.subsoil.core.StepListener;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.core.internal.Listeners;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.random.Xoshiro;
import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Mover;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.config.ConfigCheck;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.engine.Step;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.Upgrade;
import dev.subsoil.dig.internal.save.WorldChecksum;
import dev.subsoil.dig.internal.save.Worlds;
import dev.subsoil.dig.internal.view.LiveField;
import dev.subsoil.dig.internal.view.Observation;
import dev.subsoil.dig.internal.view.StateView;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Level;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.DigRule;
import dev.subsoil.dig.rule.RuleException;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.DigStatus;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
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
    public static final int STEPS_PER_SECOND = Units.SECOND;

    final Opaque opaque = Opaque.FIELDS;

    private final Listeners<DigInput> listeners = new Listeners<>();
    private final List<? extends DigRule> rules;

    /** Those of the config that the game was made from. It plays by others only after restoring an older edition. */
    private final Features ownFeatures;

    private Features features;
    private World world;
    private FrameClock clock;

    // Each is made when it is first asked for.
    private @Nullable DigState state;
    private @Nullable LiveField field;
    private @Nullable WorldChecksum checksum;
    private @Nullable Observation observation;

    /**
     * Does what {@link #createDigCombat(DigCombatConfig)} does.
     *
     * @throws InvalidDataException with every problem of a config that cannot be played
     */
    public DigCombat(DigCombatConfig config) {
        this(checked(config, List.of()), config, List.of());
    }

    private DigCombat(Features features, DigCombatConfig config, List<? extends DigRule> rules) {
        this(features, features, newWorld(features, config), new FrameClock(), rules);
    }

    private DigCombat(Features own, Features features, World world, FrameClock clock, List<? extends DigRule> rules) {
        this.ownFeatures = own;
        this.features = features;
        this.world = world;
        this.clock = clock;
        this.rules = rules;
    }

    /**
     * Starts a game, with its first {@code round-start} waiting to be drained.
     *
     * @throws InvalidDataException with every problem of a config that cannot be played
     */
    public static DigCombat createDigCombat(DigCombatConfig config) {
        return new DigCombat(config);
    }

    /**
     * Starts a game with a host's own rules. Those that the config's {@code extensions} does not name are passed over.
     *
     * @throws InvalidDataException if the config cannot be played, names a rule that is not among these, or has a bad setting
     * @throws RuleException if a rule fails as it is installed, or as the first round starts
     */
    public static DigCombat createDigCombat(DigCombatConfig config, List<? extends DigRule> rules) {
        return new DigCombat(checked(config, rules), config, List.copyOf(rules));
    }

    /**
     * Carries on from a snapshot, under the config that it holds.
     *
     * @throws InvalidDataException if that config names a rule
     */
    public static DigCombat from(DigSnapshot snapshot) {
        return from(snapshot, List.of());
    }

    /**
     * Carries on from a snapshot, under the config that it holds and with a host's own rules.
     *
     * @throws InvalidDataException if a rule that it was played with is not among these, or is of another version
     */
    public static DigCombat from(DigSnapshot snapshot, List<? extends DigRule> rules) {
        Features features = snapshot.features.setup.hasRules ? installed(snapshot.config(), rules) : snapshot.features;
        World world = SnapshotFit.open(snapshot, features, snapshot.config());
        return new DigCombat(features, features, world, snapshot.clock.copy(), List.copyOf(rules));
    }

    /**
     * Carries a save into another config, such as an update of the game, and keeps all that is the player's: the seed, a
     * named difficulty, the starting round, the seats, the score, the lives, used continues, the letters, waiting commands and the
     * rules' variables of game scope. It finds their round by its name, then by an equal layout, and last by its number.
     * Play goes on from the very moment if that still fits the round and costs no life; otherwise the round starts again.
     * The result says which, and lists whatever was dropped.
     *
     * @throws InvalidDataException if the config cannot be played, or both configs have a name and the names differ
     */
    public static DigUpgrade upgrade(DigSnapshot snapshot, DigCombatConfig config, DigUpgrade.Option... options) {
        return upgrade(snapshot, config, List.of(), options);
    }

    /**
     * Does what {@link #upgrade(DigSnapshot, DigCombatConfig, DigUpgrade.Option...)} does, with a host's own rules, of
     * whatever versions.
     *
     * @throws RuleException if a rule fails as it hears of the upgrade, or as the round starts again
     */
    public static DigUpgrade upgrade(
            DigSnapshot snapshot, DigCombatConfig config, List<? extends DigRule> rules, DigUpgrade.Option... options) {
        List<DigUpgrade.Option> chosen = List.of(options);
        Features features = checked(DigUpgrade.withChoicesOf(snapshot, config, chosen), rules);
        Upgrade upgrade = Upgrade.of(SnapshotFit.playable(snapshot, rules), snapshot.world, features);
        reportFailure(features, upgrade.world());
        if (chosen.contains(DigUpgrade.Option.FRESH_CONTINUES)) {
            features.continues.forget(upgrade.world());
        }
        List<String> dropped = new ArrayList<>(upgrade.dropped());
        FrameClock clock = snapshot.clock.keeping(
                features.setup.seats,
                command -> features.commands.contains(command.name())
                        && !chosen.contains(DigUpgrade.Option.NO_WAITING_COMMANDS),
                dropped);
        return new DigUpgrade(
                new DigCombat(features, features, upgrade.world(), clock, List.copyOf(rules)),
                upgrade.misfit(),
                dropped);
    }

    /** Returns these rules as a pack, which needs the pack {@code excavation}. */
    public static Pack<DigCombatApi> digCombat() {
        return DigCombatApi.pack();
    }

    /**
     * {@inheritDoc}
     *
     * <p>A press that begins and ends between two steps still reaches the second. All of {@code dt} is played, so cap
     * it, say at 0.25, if a stall should not cost a life. A command goes to the next step that has none, and at once if
     * the game is over. The same command in the frames that follow is a key that is still held, and counts once.
     *
     * @throws IllegalArgumentException also if the input has a command or a seat that this game does not have
     * @throws RuleException if a host's rule fails; the frame's later steps are not played
     */
    @Override
    public void tick(double dt, DigInput input) {
        requirePlayable(input);
        long due = clock.bank(dt, input, world);
        for (long i = 0; i < due; i++) {
            play(clock.next(i == 0, input, world));
        }
        while (world.status == DigStatus.GAME_OVER && !clock.commands.isEmpty()) {
            play(clock.next(false, input, world));
        }
        if (world.status == DigStatus.GAME_OVER) {
            clock.clear();
        }
    }

    /**
     * Plays exactly 1/60 s. An input with no command takes on one that {@link #tick} has left waiting. Once the game
     * is over, only an input with a command is a step.
     *
     * @throws IllegalArgumentException if the input has a command or a seat that this game does not have; nothing changes
     * @throws RuleException if a host's rule fails; the step has been played to its end all the same
     */
    @Override
    public void step(DigInput input) {
        requirePlayable(input);
        clock.heldCommands = DigInput.NONE;
        play(clock.withWaitingCommands(input));
    }

    @Override
    public void replayStep(DigInput input) {
        requirePlayable(input);
        play(input);
    }

    private void play(DigInput input) {
        if (!input.hasCommand() && world.status == DigStatus.GAME_OVER) {
            return;
        }
        for (Player player : world.players) {
            DigCommand command = input.commandOf(player.seat);
            player.move = input.moveOf(player.seat);
            player.fire = input.fireOf(player.seat);
            player.command = command == null ? null : command.name();
            player.commandValue = command == null ? 0 : command.value();
        }
        Step.run(features, world);
        state = null;
        if (world.status == DigStatus.GAME_OVER) {
            clock.clear();
        }
        RuleException failure = features.host.calls.endStep(world);
        listeners.stepped(input);
        if (failure != null) {
            throw failure;
        }
    }

    /** Returns the names of the commands that this game takes, sorted: its rules' own, {@code continue} and {@code give-up}, and with several seats {@code drop-in} and {@code drop-out}. */
    public Set<String> commands() {
        return Collections.unmodifiableSet(features.commands);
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
        return (double) clock.accumulator / FrameClock.UNITS_PER_STEP;
    }

    /** Returns all there is to draw apart from the field. It is the same object until the next step. */
    public DigState state() {
        if (state == null) {
            state = StateView.of(features, world);
        }
        return state;
    }

    /** Returns the live view of the earth, the objects and the items. It stays valid for the life of this game. */
    public Excavation field() {
        if (field == null) {
            field = new LiveField(features, world);
        }
        return field;
    }

    /**
     * {@inheritDoc}
     *
     * <p>The newest 10,000 are kept.
     */
    @Override
    public List<DigEvent> drain() {
        return world.events.drain();
    }

    @Override
    public boolean isDrained() {
        return world.events.isDrained();
    }

    /** Starts again, exactly as a new game of this config would. */
    public void reset() {
        reset(config().seed());
    }

    /** Starts again, exactly as a new game of this config with another seed would, but far sooner. */
    public void reset(long seed) {
        replace(ownFeatures, newWorld(ownFeatures, ownConfig().withSeed(seed)), new FrameClock());
        listeners.restarted();
    }

    @Override
    public DigSnapshot snapshot() {
        return new DigSnapshot(features, world.copy(), clock.copy());
    }

    /**
     * {@inheritDoc}
     *
     * <p>The snapshot must be of this game's config and rules, but for names, versions, properties and palettes. One of an
     * older edition is taken too, and the game carries on under that edition until it is reset. {@link #from} opens any
     * snapshot, and {@link #upgrade} carries one into another config.
     */
    @Override
    public void restore(DigSnapshot snapshot) {
        DigCombatConfig config = ownConfig()
                .withRules(Math.min(snapshot.config().rules(), ownConfig().rules()));
        Optional<String> difference = SnapshotFit.configDifference(snapshot.config(), config);
        if (difference.isPresent()) {
            throw new InvalidDataException(
                    "", "the snapshot is of another config (" + difference.get() + "); open it with DigCombat.from");
        }
        Features next = config.rules() == ownConfig().rules() ? ownFeatures : installed(config, rules);
        replace(next, SnapshotFit.open(snapshot, next, config), snapshot.clock.copy());
        listeners.replaced();
    }

    @Override
    public DigCombat copy() {
        return new DigCombat(ownFeatures, features, world.copy(), clock.copy(), rules);
    }

    @Override
    public int edition() {
        return config().rules();
    }

    @Override
    public int editionOf(DigSnapshot snapshot) {
        return snapshot.config().rules();
    }

    /**
     * {@inheritDoc}
     *
     * <p>It is of the start's edition too, if that plays this config exactly as its own does.
     */
    @Override
    public DigCombat copyToVerify(DigSnapshot start, Set<Objection> allowed) {
        DigCombatConfig claimed = start.config();
        DigCombatConfig config = config();
        boolean exitsCanBeRefused = features.itemKinds.hasExits() && features.host.calls.canRefuseAWin();
        if (features.setup.edition.playsLike(claimed.rules(), exitsCanBeRefused)) {
            config = config.withRules(claimed.rules());
        }
        if (stepCount() == 0 && allowed.contains(Objection.OWN_SEED)) {
            config = SeededLayouts.withSeedOf(claimed, config);
        }
        if (stepCount() == 0
                && allowed.contains(Objection.OWN_DIFFICULTY)
                && claimed.difficulty() instanceof DigDifficulty) {
            config = config.withDifficulty(claimed.difficulty());
        }
        try {
            return config.equals(config()) ? copy() : copyUnder(config);
        } catch (SubsoilException unplayableChoice) {
            return copy();
        }
    }

    private DigCombat copyUnder(DigCombatConfig config) {
        Features other = installed(config, rules);
        World start = stepCount() == 0 ? newWorld(other, config) : SnapshotFit.open(snapshot(), other, config);
        start.events.clear();
        return new DigCombat(other, other, start, clock.copy(), rules);
    }

    /** Returns what stands against the score. A dig game has no loss: game over is its finish. */
    @Override
    public Set<Objection> objections(List<DigInput> inputs) {
        Set<Objection> objections = EnumSet.noneOf(Objection.class);
        if (world.status != DigStatus.GAME_OVER) {
            objections.add(Objection.UNFINISHED);
        }
        if (features.continues.wasUsed(world)) {
            objections.add(Objection.CONTINUED);
        }
        return objections;
    }

    /** Returns a copy whose chance follows from another seed, so that a bot cannot look into the real future. */
    public DigCombat copy(long seed) {
        DigCombat copy = copy();
        copy.world.rng.setTo(Xoshiro.seeded(seed));
        return copy;
    }

    /**
     * {@inheritDoc}
     *
     * <p>It works in place, and allocates nothing once this game has held as many bodies as the other has.
     */
    @Override
    public void rewindTo(Simulation<DigInput, DigEvent, DigSnapshot> earlier) {
        if (!(earlier instanceof DigCombat other)
                || !other.config().equals(config())
                || (other.features != features && !other.features.host.manifests.equals(features.host.manifests))) {
            throw new IllegalArgumentException("earlier: that game has another config; pass a copy of this one");
        }
        if (other == this) {
            world.events.clear();
        } else {
            world.copyFrom(other.world);
        }
        state = null;
        listeners.rewound();
    }

    @Override
    public long checksum() {
        if (checksum == null) {
            checksum = new WorldChecksum(features, world);
        }
        return checksum.value();
    }

    /** Returns the steps played. It stops rising at game over, so do not loop until it reaches a number. */
    @Override
    public long stepCount() {
        return world.step;
    }

    /** Returns the status, the score, and in versus the winner. Once the player has continued, the status ends in {@code -after-continue}. */
    @Override
    public Outcome outcome() {
        OptionalInt winner = features.versus.winner(world);
        return new Outcome(
                Words.of(world.status) + (features.continues.wasUsed(world) ? "-after-continue" : ""),
                world.score(),
                winner.isPresent() ? winner.getAsInt() : null);
    }

    @Override
    public Optional<String> differenceFrom(DigSnapshot snapshot) {
        Optional<String> difference = SnapshotFit.configDifference(snapshot.config(), config());
        if (!difference.isPresent()) {
            difference = SnapshotFit.ruleDifference(snapshot.features, features);
        }
        return difference.isPresent()
                ? difference
                : Worlds.difference(snapshot.features, snapshot.world, features, world);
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
        return world.config;
    }

    /** Returns the factors and caps of the config's difficulty. */
    public DifficultyScale scale() {
        return world.setup.scale;
    }

    /** Returns the config's pauses, with their defaults filled in. */
    public DigTimings timings() {
        return config().timings();
    }

    /** Returns the layout of the present round, with all that its map draws in its lists. */
    public DigRound roundDef() {
        return world.level.layout.def;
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
        return world.level.indexOf(config(), round);
    }

    /** Returns how many enemies are in the field and neither dead nor gone. Those yet to come are not counted. */
    public int remaining() {
        return world.enemies.countInPlay();
    }

    /** Returns the stage of the round. Like the readers below it, it allocates nothing, which suits a search. */
    public DigStatus status() {
        return world.status;
    }

    /** Returns the points so far, of all seats together. */
    public long score() {
        return world.score();
    }

    /** Returns the lives left, of all seats together, counting the present one until it is lost. */
    public int lives() {
        return world.lives();
    }

    /** Returns the number of the round, from 1. */
    public int round() {
        return world.level.round;
    }

    /** Returns the player's position in cells from the left; a whole number is the centre of a column. */
    public double playerX() {
        return playerX(0);
    }

    /** Returns the player's position in cells from the top; a whole number is the centre of a row. */
    public double playerY() {
        return playerY(0);
    }

    /** Returns the way the player faces. */
    public Direction playerDirection() {
        return playerDirection(0);
    }

    /** Returns whether the player has a weapon in hand: a harpoon that is not out, or a ball that is held. */
    public boolean isWeaponReady() {
        return isWeaponReady(0);
    }

    /**
     * Returns the config's {@code players}. The readers that take a seat throw {@link IndexOutOfBoundsException} for one
     * that the game lacks, and those that speak of "the player" read seat 0.
     */
    public int seatCount() {
        return world.players.length;
    }

    /** Returns a seat's points. */
    public long score(int seat) {
        return player(seat).score;
    }

    /** Returns a seat's lives. */
    public int lives(int seat) {
        return player(seat).lives;
    }

    /** Returns whether a seat is in the game: it has not dropped out, or has dropped in again. */
    public boolean isSeated(int seat) {
        return player(seat).seated;
    }

    /** Returns whether a seat's player is alive and in the field. */
    public boolean isAlive(int seat) {
        return player(seat).alive;
    }

    /** Returns {@link #playerX()} for a seat. */
    public double playerX(int seat) {
        return player(seat).cellsX();
    }

    /** Returns {@link #playerY()} for a seat. */
    public double playerY(int seat) {
        return player(seat).cellsY();
    }

    /** Returns {@link #playerDirection()} for a seat. */
    public Direction playerDirection(int seat) {
        return player(seat).direction;
    }

    /** Returns {@link #isWeaponReady()} for a seat. */
    public boolean isWeaponReady(int seat) {
        return features.harpoon.isInHand(world, player(seat)) || features.ball.isInHand(world, player(seat));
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
        return enemy(index).cellsX();
    }

    /** Returns an enemy's position in cells from the top. */
    public double enemyY(int index) {
        return enemy(index).cellsY();
    }

    /** Returns the way an enemy faces. */
    public Direction enemyDirection(int index) {
        return enemy(index).direction;
    }

    /** Returns what an enemy is doing. */
    public EnemyPhase enemyPhase(int index) {
        return enemy(index).phase;
    }

    /** Returns the kind that an enemy is now. */
    public String enemyKind(int index) {
        return enemy(index).kind.name;
    }

    /** Returns the length in cells of an enemy's flame, which points the way it faces; 0 when it has none. */
    public double enemyFlameLength(int index) {
        return Units.cells(features.fire.length(world, enemy(index)));
    }

    /** Returns the size of {@code field().objects()}. The other object readers take an index into that list. */
    public int objectCount() {
        return world.objects.size();
    }

    /** Returns a loose object's position in cells from the left. */
    public double objectX(int index) {
        return object(index).cellsX();
    }

    /** Returns a loose object's position in cells from the top. */
    public double objectY(int index) {
        return object(index).cellsY();
    }

    /** Returns a loose object's kind. */
    public String objectKind(int index) {
        return world.setup.objectKindNames.get(object(index).kind);
    }

    /** Returns what a loose object is doing. */
    public ObjectPhase objectPhase(int index) {
        return object(index).phase;
    }

    /** Returns the kind of the item that lies in a cell, or null if none does or the cell is outside the field. */
    public @Nullable String itemAt(int col, int row) {
        return world.grid().contains(col, row)
                ? world.hooks.itemKindAt(world, world.grid().cell(col, row))
                : null;
    }

    /** Returns the names of the rules' cell variables, sorted: each is a rule's id, a dot and the variable's own name. */
    public Set<String> cellVariables() {
        return features.host.tables.cellNames();
    }

    /**
     * Returns what one of {@link #cellVariables} holds for a cell, or 0 outside the field.
     *
     * @throws IllegalArgumentException if no rule has that variable
     */
    public long cellValue(String name, int col, int row) {
        return features.host.tables.cells(name).at(world, col, row);
    }

    /**
     * Returns the length of a rule's array, which is named by the rule's id, a dot and its own name.
     *
     * @throws IllegalArgumentException if no rule has that array
     */
    public int arrayLength(String name) {
        return features.host.tables.array(name).values(world).length;
    }

    /** Returns a number of a rule's array, by an index below {@link #arrayLength}. */
    public long arrayValue(String name, int index) {
        long[] values = features.host.tables.array(name).values(world);
        return values[within("numbers", index, values.length)];
    }

    /**
     * Returns the names of the planes that {@link #observe} writes, in order: {@code earth} (undug), {@code bedrock}, {@code
     * wall-right} and {@code wall-down} (not joined that way), {@code items}, {@code player}, {@code weapon} (while it is
     * out), {@code flames}, {@code objects}, and then {@code enemy:KIND} for each kind in the order of their names. A game of
     * several seats adds {@code other-players} and {@code other-weapons}. Last come the planes that tell kinds apart, as far as
     * the config has them: {@code item:KIND}, {@code prize:NAME}, {@code locked:KIND}, {@code object:KIND}, {@code gate:KIND},
     * {@code earth:SYMBOL}, {@code held:KIND}, {@code count:KIND} and {@code effect:KIND}.
     */
    public List<String> observationPlanes() {
        return observation().planes();
    }

    /** Returns how many bytes {@link #observe} writes: planes times rows times columns, for the present round's field. */
    public int observationSize() {
        return observation().size();
    }

    /**
     * Writes the field as planes of ones and zeros, for an agent that learns. A cell of a plane is at {@code offset + (plane *
     * rows + row) * cols + col}, and a body is in its nearest cell. After the first call it allocates nothing.
     *
     * @throws IndexOutOfBoundsException if {@link #observationSize} bytes do not fit from the offset on; nothing is written
     */
    public void observe(byte[] into, int offset) {
        observe(0, into, offset);
    }

    /** Does what {@link #observe(byte[], int)} does from a seat's point of view: {@code player} and {@code weapon} are its own. */
    public void observe(int seat, byte[] into, int offset) {
        Player observer = player(seat);
        if (offset < 0 || offset > into.length - observationSize()) {
            throw new IndexOutOfBoundsException(
                    "into: " + observationSize() + " bytes from offset " + offset + " do not fit in " + into.length);
        }
        observation().write(observer.seat, into, offset);
    }

    private Observation observation() {
        if (observation == null) {
            observation = new Observation(features, world);
        }
        return observation;
    }

    private Enemy enemy(int index) {
        return world.enemies.get(within("enemies", index, world.enemies.size()));
    }

    private ObjectBody object(int index) {
        return world.objects.get(within("objects", index, world.objects.size()));
    }

    private static int within(String what, int index, int size) {
        if (index < 0 || index >= size) {
            throw new IndexOutOfBoundsException("index: " + index + " is not among the " + size + " " + what);
        }
        return index;
    }

    private void requirePlayable(DigInput input) {
        if (Objects.requireNonNull(input, "input").isPlainFor(seatCount())) {
            return;
        } else if (input.seatCount() > seatCount()) {
            throw new IllegalArgumentException("input: \"" + input + "\" is for " + input.seatCount()
                    + " seats, but the game has " + seatCount() + "; the config's players says how many");
        }
        for (int seat = 0; seat < seatCount(); seat++) {
            DigCommand command = input.commandOf(seat);
            if (command != null && !features.commands.contains(command.name())) {
                throw new IllegalArgumentException(
                        "input: " + Words.unknown(command.name(), "a command of this game", features.commands));
            }
        }
    }

    private Player player(int seat) {
        if (seat < 0 || seat >= seatCount()) {
            throw new IndexOutOfBoundsException(
                    "seat: " + seat + " is out of range; it must be 0 to " + (seatCount() - 1));
        }
        return world.players[seat];
    }

    private DigCombatConfig ownConfig() {
        return config().withRules(ownFeatures.setup.config.rules());
    }

    private static Features checked(DigCombatConfig config, List<? extends DigRule> rules) {
        Problems problems = new Problems();
        ConfigCheck.check(Objects.requireNonNull(config, "config"), problems);
        problems.throwIfAny();
        return installed(config, rules);
    }

    private static Features installed(DigCombatConfig config, List<? extends DigRule> rules) {
        Problems problems = new Problems();
        Features features = Features.of(config, rules, problems);
        problems.throwIfAny();
        return features;
    }

    private static World newWorld(Features features, DigCombatConfig config) {
        World world = new World(
                features.setup, features.hooks, config, new Level(features.setup, config, config.startRound()));
        Step.startGame(features, world);
        reportFailure(features, world);
        return world;
    }

    private static void reportFailure(Features features, World world) {
        RuleException failure = features.host.calls.endStep(world);
        if (failure != null) {
            throw failure;
        }
    }

    private void replace(Features nextFeatures, World next, FrameClock nextClock) {
        listeners.leaving();
        features = nextFeatures;
        world = next;
        clock = nextClock;
        state = null;
        checksum = null;
        observation = null;
        if (field != null) {
            field.replace(features, world);
        }
    }
}
