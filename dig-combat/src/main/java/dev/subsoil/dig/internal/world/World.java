package dev.subsoil.dig.internal.world;

import dev.subsoil.core.internal.random.Xoshiro;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.field.ObjectLayer;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.state.DigStatus;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The whole state of a game. A field that is added here goes into {@link #copyFrom} and {@code StateLayout} too. */
public final class World {
    public static final long HIGHEST_SCORE = 1_000_000_000_000_000_000L;

    public final Setup setup;
    public final Hooks hooks;

    /** The setup's config with this game's seed. */
    public DigCombatConfig config;

    public Level level;
    public final Earth earth;
    public final ObjectLayer objects;
    public Items items;
    public final Xoshiro rng;
    /** By seat. */
    public final Player[] players;
    /** The same players in the order in which they act in this step: see {@link Turns}. */
    public final Player[] turns;

    public final Enemies enemies;

    /** It is replaced, never changed, so copies can share it. */
    public List<Arrival> queue = List.of();

    /** Steps for which the first of the queue has been first. */
    public int queueWait;

    public final List<ScorePopup> popups = new ArrayList<>();
    public long step;
    public DigStatus status = DigStatus.READY;
    public int statusTime;
    public int roundTime;

    public long serial;

    /** Whether the enemies have their fast speed. */
    public boolean fast;

    public @Nullable ClearCondition clearedBy;

    /** A bit for each way to win that a feature has reported in this round. */
    private int achieved;

    int[] values;
    /** It is replaced, never changed, so copies can share it. */
    Object[] objectValues;

    private final @Nullable Bulk bulk;

    // The rest is no part of the state: a copy starts without it.
    public final EventQueue events = new EventQueue();
    /** Whether a tie between left and right goes, in this step, against the side that it does for a lone player. */
    public boolean mirrorsTies;

    private @Nullable Lanes lanes;
    private @Nullable Columns columns;
    private @Nullable Scratch scratch;

    /** Where the feature that runs a host's rules keeps what it needs within a step. */
    public @Nullable Object ruleSession;

    /** Makes a round's bare earth, with nobody in it. */
    public World(Setup setup, Hooks hooks, DigCombatConfig config, Level level) {
        this.setup = setup;
        this.hooks = hooks;
        this.config = config;
        this.level = level;
        earth = new Earth(level.layout.bareEarth);
        objects = new ObjectLayer(
                earth, setup.objectKinds, level.layout.def.objects().size());
        items = level.layout.items;
        rng = Xoshiro.seeded(config.seed());
        players = newPlayers(setup.seats);
        turns = setup.severalSeats ? players.clone() : players;
        for (Player player : players) {
            player.weapon = config.weapon().orElse(null);
        }
        enemies = new Enemies(this, level.layout.enemies.size());
        values = setup.slots.newValues(level.layout.enemies.size(), level.index);
        bulk = setup.slots.needsBulk() ? new Bulk(setup.slots, earth.grid) : null;
        objectValues = setup.slots.newObjects();
    }

    /** Copies a world whose setup has the same kinds and slots as this one's. */
    public World(Setup setup, Hooks hooks, World other) {
        this.setup = setup;
        this.hooks = hooks;
        earth = new Earth(other.earth);
        objects = new ObjectLayer(earth, setup.objectKinds, other.objects);
        rng = other.rng.copy();
        players = newPlayers(setup.seats);
        turns = setup.severalSeats ? players.clone() : players;
        enemies = new Enemies(this, other.enemies);
        bulk = other.bulk == null ? null : new Bulk(other.bulk);
        values = Arrays.copyOf(other.values, setup.slots.enemyOffset(other.enemies.size()));

        copyFieldsFrom(other);
    }

    private static Player[] newPlayers(int seats) {
        Player[] players = new Player[seats];
        for (int seat = 0; seat < seats; seat++) {
            players[seat] = new Player(seat, seats);
        }
        return players;
    }

    public World copy() {
        return new World(setup, hooks, this);
    }

    /** Takes on, in place, the state of a world whose setup has the same kinds and slots. */
    public void copyFrom(World other) {
        earth.copyFrom(other.earth);
        objects.copyFrom(other.objects);
        enemies.copyFrom(other.enemies);
        rng.setTo(other.rng);
        int used = setup.slots.enemyOffset(other.enemies.size());
        if (values.length < used) {
            values = new int[other.values.length];
        }
        System.arraycopy(other.values, 0, values, 0, used);

        if (bulk != null) {
            bulk.copyFrom(other.bulk());
        }
        copyFieldsFrom(other);
        events.clear();
        if (columns != null) {
            columns.forget();
        }
    }

    private void copyFieldsFrom(World other) {
        config = other.config;
        level = other.level;

        items = other.items;
        objectValues = other.objectValues;
        for (int seat = 0; seat < players.length; seat++) {
            players[seat].copyFrom(other.players[seat]);
        }

        queue = other.queue;
        queueWait = other.queueWait;
        popups.clear();
        for (int i = 0; i < other.popups.size(); i++) {
            popups.add(other.popups.get(i));
        }
        step = other.step;
        status = other.status;
        statusTime = other.statusTime;
        roundTime = other.roundTime;
        serial = other.serial;
        fast = other.fast;
        clearedBy = other.clearedBy;
        achieved = other.achieved;
    }

    /** Forgets all that belongs to a round, and leaves the bare earth of another. */
    public void layOut(Level next) {
        level = next;
        earth.beginAs(next.layout.bareEarth);
        objects.clear();
        items = next.layout.items;
        enemies.clear();
        queue = List.of();
        queueWait = 0;
        popups.clear();
        roundTime = 0;
        fast = false;
        clearedBy = null;
        achieved = 0;
        objectValues = setup.slots.newObjects();
        resetSlots(Slots.Span.ROUND);
    }

    public void resetSlots(Slots.Span span) {
        setup.slots.reset(values, span, level.index);
        if (bulk != null) {
            bulk.reset(setup.slots, span, grid());
        }
    }

    public void resetLifeSlots(Player player) {
        setup.slots.resetLife(values, player.seat, level.index);
    }

    /** Settles the ties of the present step. */
    public void drawTurns() {
        if (setup.severalSeats) {
            Turns.draw(this);
        }
    }

    /** Returns the points of all seats together. */
    public long score() {
        long sum = 0;
        for (Player player : players) {
            sum += player.score;
        }
        return sum;
    }

    /** Returns the lives of all seats together. */
    public int lives() {
        int sum = 0;
        for (Player player : players) {
            sum += player.lives;
        }
        return sum;
    }

    /** Returns the player in the field who is nearest to a position, or any player if all are away. */
    public Player nearestPlayer(int x, int y) {
        Player nearest = turns[0];
        for (Player player : turns) {
            if (!player.away && (nearest.away || player.squaredDistanceTo(x, y) < nearest.squaredDistanceTo(x, y))) {
                nearest = player;
            }
        }
        return nearest;
    }

    /** Announces an event and pays its points to its seat. A score changes in no other way. */
    public void emit(DigEvent event) {
        long points = event.points();
        if (points != 0) {
            Player paid = players[event.seat()];
            paid.score = Math.min(paid.score + points, HIGHEST_SCORE);
            paid.peakScore = Math.max(paid.peakScore, paid.score);
        }
        events.add(event, setup.hasRules);
    }

    /** Emits an event and shows its points where a body is. */
    public void emitWithPopup(DigEvent event, Body where) {
        emit(event);
        if (event.points() > 0) {
            serial++;
            if (popups.size() < ScorePopup.MOST) {
                popups.add(new ScorePopup(serial, event.points(), where.x, where.y, step + ScorePopup.STEPS));
            }
        }
    }

    /** Moves the rest up once, however many go. A sublist would be garbage in a step with no event. */
    public void removeOldPopups() {
        int old = 0;
        while (old < popups.size() && popups.get(old).lastsUntil() <= step) {
            old++;
        }
        for (int i = old; i < popups.size(); i++) {
            popups.set(i - old, popups.get(i));
        }
        for (; old > 0; old--) {
            popups.remove(popups.size() - 1);
        }
    }

    public boolean hasAchieved(ClearCondition condition) {
        return (achieved >> condition.ordinal() & 1) != 0;
    }

    public boolean hasAchievedAnything() {
        return achieved != 0;
    }

    public void setAchieved(ClearCondition condition, boolean met) {
        achieved = (achieved & ~(1 << condition.ordinal())) | ((met ? 1 : 0) << condition.ordinal());
    }

    public void visitAchieved(StateVisitor io, String key, ClearCondition condition) {
        setAchieved(condition, io.flag(key, hasAchieved(condition)));
    }

    /** Returns how many monsters have yet to appear. */
    public int waiting() {
        return hooks.enemiesToCome(this) + queue.size();
    }

    /** Returns whether no more than a number of enemies are in play or yet to appear. */
    public boolean hasAtMost(int enemyCount) {
        int inPlay = enemies.countInPlay(enemyCount);
        return inPlay <= enemyCount && inPlay + waiting() <= enemyCount;
    }

    /** It is there if {@link Slots} has handed out a table or a list of bodies. */
    public Bulk bulk() {
        return Objects.requireNonNull(bulk);
    }

    public Grid grid() {
        return earth.grid;
    }

    public Lanes lanes() {
        if (lanes == null) {
            lanes = new Lanes();
        }
        return lanes;
    }

    public Columns columns() {
        if (columns == null) {
            columns = new Columns();
        }
        return columns;
    }

    public Scratch scratch() {
        if (scratch == null) {
            scratch = new Scratch();
        }
        return scratch;
    }

    public int cellOf(Body body) {
        return earth.grid.cell(body);
    }

    public void place(Body body, int cell) {
        body.jumpTo(earth.grid.col(cell), earth.grid.row(cell));
    }

    public DigObjectKind kindOf(ObjectBody object) {
        return setup.objectKinds.get(object.kind);
    }
}
