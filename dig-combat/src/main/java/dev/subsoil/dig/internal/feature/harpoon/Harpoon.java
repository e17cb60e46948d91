package dev.subsoil.dig.internal.feature.harpoon;

import static dev.subsoil.dig.internal.field.Units.CELL;
import static dev.subsoil.dig.internal.field.Units.HALF_CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.basics.Stance;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.field.Sight;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.Choices;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.ChoiceSlot;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.LongSlot;
import dev.subsoil.dig.internal.world.Planes;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.HarpoonPhase;
import dev.subsoil.dig.state.HarpoonState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Throwing the harpoon, and pumping. */
public final class Harpoon implements Feature {
    private final Inflation inflation;
    private final ChoiceSlot<HarpoonPhase> phase;
    private final ChoiceSlot<Direction> direction;
    private final Slot length;

    /** An enemy's serial, or 0. */
    private final LongSlot target;

    private final Slot sincePump;
    private final Slot held;

    /** Presses that came too early, and wait for their turn. */
    private final Slot earlyTaps;

    public Harpoon(Setup setup, Inflation inflation) {
        this.inflation = inflation;
        phase = setup.slots.of(Slots.Span.GAME, new Choices<>(HarpoonPhase.values()), HarpoonPhase.IDLE);
        direction = setup.slots.of(Slots.Span.GAME, Choices.DIRECTION, Direction.RIGHT);
        length = setup.slots.of(Slots.Span.GAME);
        target = setup.slots.ofLong(Slots.Span.GAME);
        sincePump = setup.slots.of(Slots.Span.GAME);
        held = setup.slots.of(Slots.Span.GAME);
        earlyTaps = setup.slots.of(Slots.Span.GAME);
    }

    public boolean isInHand(World world) {
        return world.weapon instanceof HarpoonDef && phase.is(world, HarpoonPhase.IDLE);
    }

    /** Returns what the harpoon lets the player do. One who walks off takes it along. */
    public Stance stance(World world, @Nullable Direction move, boolean fire) {
        if (!(world.weapon instanceof HarpoonDef)) {
            return Stance.FREE;
        } else if (phase.is(world, HarpoonPhase.IDLE)) {
            boolean aims = fire && !(world.previousFire && world.setup.edition.freesPlayerBetweenThrows());
            return aims ? Stance.AIMING : Stance.FREE;
        } else if (fire || move == null || phase.is(world, HarpoonPhase.EXTENDING)) {
            return Stance.HELD;
        }
        retract(world);
        return Stance.FREE;
    }

    public void act(World world, boolean fire) {
        if (!(world.weapon instanceof HarpoonDef def)) {
            return;
        }
        boolean pressed = fire && !world.previousFire;
        if (pressed && phase.is(world, HarpoonPhase.IDLE)) {
            Player player = world.player;
            phase.set(world, HarpoonPhase.EXTENDING);
            direction.set(world, player.direction);
            world.emit(new DigEvent.Harpoon(world.step, player.direction, player.cellsX(), player.cellsY()));
        } else if (pressed && world.setup.edition.buffersTaps()) {
            earlyTaps.set(world, Math.min(earlyTaps.get(world) + 1, def.pumps()));
        }
        if (phase.is(world, HarpoonPhase.EXTENDING)) {
            extend(world, def);
        } else if (phase.is(world, HarpoonPhase.ATTACHED)) {
            pump(world, def, fire, pressed);
        }
    }

    public void retract(World world) {
        phase.set(world, HarpoonPhase.IDLE);
        length.set(world, 0);
        target.set(world, 0);
        sincePump.set(world, 0);
        held.set(world, 0);
        earlyTaps.set(world, 0);
    }

    public void letGoOf(World world, Enemy enemy) {
        if (target.get(world) == enemy.serial) {
            retract(world);
        }
    }

    private void extend(World world, HarpoonDef def) {
        int range = Units.distance(def.range());
        int tip = Math.min(length.get(world) + Units.speed(def.speed()), range);
        // The tip need only reach an enemy's edge, but nothing may lie between the player and its centre.
        int clear = Sight.pastThinWalls(world.earth, world.player, tip + HALF_CELL);
        clear = Math.min(clear, world.objects.room(world.player, direction.get(world), clear) + HALF_CELL);
        Enemy victim = nearestInLine(world, clear);
        if (victim != null && world.hooks.mayHit(world, victim)) {
            attach(world, def, victim);
        } else if (victim != null || length.get(world) >= Math.min(range, clear)) {
            retract(world);
        } else {
            length.set(world, Math.min(tip, clear));
        }
    }

    private static @Nullable Enemy nearestInLine(World world, int reach) {
        Player player = world.player;
        Enemy nearest = null;
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            int ahead = player.ahead(enemy);
            if (ahead >= 0
                    && ahead <= reach
                    && player.aside(enemy) < HALF_CELL
                    && Holds.isExposed(world, enemy)
                    && (nearest == null || ahead < player.ahead(nearest))) {
                nearest = enemy;
            }
        }
        return nearest;
    }

    private void attach(World world, HarpoonDef def, Enemy enemy) {
        Holds.hold(world, enemy, EnemyPhase.INFLATED, 0);
        phase.set(world, HarpoonPhase.ATTACHED);
        target.set(world, enemy.serial);
        length.set(world, Math.max(0, world.player.ahead(enemy)));
        world.emit(new DigEvent.Hit(world.step, enemy.id, enemy.cellsX(), enemy.cellsY()));
        addStage(world, def, enemy);
    }

    private void pump(World world, HarpoonDef def, boolean fire, boolean pressed) {
        int since = sincePump.countUp(world);
        held.set(world, fire ? Units.countUp(held.get(world)) : 0);
        boolean tapDue = (pressed || earlyTaps.isSet(world)) && since >= Units.steps(def.pumpInterval());
        boolean holdDue = fire && !pressed && Math.min(held.get(world), since) >= Units.steps(def.holdInterval());
        if (tapDue || holdDue) {
            earlyTaps.set(world, Units.countDown(earlyTaps.get(world)));
            addStage(world, def, Objects.requireNonNull(world.enemies.inPlay(target.get(world))));
        } else if (since >= Units.steps(def.releaseSeconds())) {
            retract(world);
        }
    }

    private void addStage(World world, HarpoonDef def, Enemy enemy) {
        sincePump.set(world, 0);
        inflation.addStage(world, def, enemy, direction.get(world));
    }

    public boolean isPumping(World world) {
        return phase.is(world, HarpoonPhase.ATTACHED);
    }

    /** The player's own entry has already said whether the harpoon is in an enemy. */
    public void visit(World world, StateVisitor io, boolean pumping) {
        if (io.enterIf(world.weapon instanceof HarpoonDef, "harpoon")) {
            phase.visit(world, io, "phase");
            direction.visit(world, io, "direction");
            length.set(world, io.cells("length", length.get(world), 0, (Limits.SIDE + 2) * CELL));
            target.set(world, io.id("target", target.get(world), Enemy.ID_PREFIX));
            sincePump.visitSeconds(world, io, "sincePump");
            held.visitSeconds(world, io, "held");
            if (world.setup.edition.buffersTaps()) {
                earlyTaps.visit(world, io, "earlyTaps", 0, Inflation.mostStages(world));
            }
            io.leave();
        }
        io.require(pumping == isPumping(world), "harpoon", "contradicts player.pumping");
    }

    /** Leaves nothing behind that a save would not hold, since it has no harpoon while another weapon is in hand. */
    public void putAway(World world) {
        retract(world);
        direction.set(world, Direction.RIGHT);
    }

    @Override
    public void check(World world, Place state) {
        Enemy hooked = world.enemies.inPlay(target.get(world));
        state.key("harpoon")
                .key("target")
                .require(
                        isPumping(world) ? hooked != null && hooked.phase == EnemyPhase.INFLATED : !target.isSet(world),
                        "must name an inflated enemy exactly while the harpoon is attached");
    }

    @Override
    public void show(World world, DigState.Builder state) {
        if (world.weapon instanceof HarpoonDef) {
            state.harpoon(HarpoonState.builder()
                    .phase(phase.get(world))
                    .direction(direction.get(world))
                    .length(Units.cells(length.get(world)))
                    .target(Enemy.idOf(target.get(world)))
                    .sincePump(sincePump.seconds(world))
                    .held(held.seconds(world))
                    .build());
        }
    }

    public void observe(World world, Planes planes) {
        if (!phase.is(world, HarpoonPhase.IDLE)) {
            Direction way = direction.get(world);
            planes.markWeapon(
                    world.player.x + way.dx() * length.get(world), world.player.y + way.dy() * length.get(world));
        }
    }
}
