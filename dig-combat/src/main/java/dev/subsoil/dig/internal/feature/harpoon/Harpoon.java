package dev.subsoil.dig.internal.feature.harpoon;

import static dev.subsoil.dig.internal.field.Units.CELL;
import static dev.subsoil.dig.internal.field.Units.HALF_CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.basics.Stance;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.field.Sight;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.Choices;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.ChoicePlayerSlot;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.LongPlayerSlot;
import dev.subsoil.dig.internal.world.Planes;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.PlayerSlot;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.HarpoonPhase;
import dev.subsoil.dig.state.HarpoonState;
import dev.subsoil.dig.state.SeatState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Throwing the harpoon, and pumping. */
public final class Harpoon implements Feature.OfPlayers, Feature.Observed {
    private final Inflation inflation;
    private final ChoicePlayerSlot<HarpoonPhase> phase;
    private final ChoicePlayerSlot<Direction> direction;
    private final PlayerSlot length;

    /** An enemy's serial, or 0. */
    private final LongPlayerSlot target;

    private final PlayerSlot sincePump;
    private final PlayerSlot held;

    /** Presses that came too early, and wait for their turn. */
    private final PlayerSlot earlyTaps;

    public Harpoon(Setup setup, Inflation inflation) {
        this.inflation = inflation;
        phase = setup.slots.ofPlayer(Slots.Span.GAME, new Choices<>(HarpoonPhase.values()), HarpoonPhase.IDLE);
        direction = setup.slots.ofPlayer(Slots.Span.GAME, Choices.DIRECTION, Direction.RIGHT);
        length = setup.slots.ofPlayer(Slots.Span.GAME);
        target = setup.slots.ofPlayerLong(Slots.Span.GAME, 0);
        sincePump = setup.slots.ofPlayer(Slots.Span.GAME);
        held = setup.slots.ofPlayer(Slots.Span.GAME);
        earlyTaps = setup.slots.ofPlayer(Slots.Span.GAME);
    }

    public boolean isInHand(World world, Player player) {
        return player.weapon instanceof HarpoonDef && phase.is(world, player, HarpoonPhase.IDLE);
    }

    /** Returns what the harpoon lets the player do. One who walks off takes it along. */
    public Stance stance(World world, Player player) {
        boolean fire = player.fire;
        if (!(player.weapon instanceof HarpoonDef)) {
            return Stance.FREE;
        } else if (phase.is(world, player, HarpoonPhase.IDLE)) {
            boolean aims = fire && !(player.previousFire && world.setup.edition.freesPlayerBetweenThrows());
            return aims ? Stance.AIMING : Stance.FREE;
        } else if (fire || player.move == null || phase.is(world, player, HarpoonPhase.EXTENDING)) {
            return Stance.HELD;
        }
        retract(world, player);
        return Stance.FREE;
    }

    public void act(World world, Player player) {
        if (!player.alive || !(player.weapon instanceof HarpoonDef def)) {
            return;
        }
        boolean pressed = player.pressesFire();
        if (pressed && phase.is(world, player, HarpoonPhase.IDLE)) {
            phase.set(world, player, HarpoonPhase.EXTENDING);
            direction.set(world, player, player.direction);
            world.emit(new DigEvent.Harpoon(
                    world.step, player.direction, player.cellsX(), player.cellsY(), player.namedSeat));
        } else if (pressed && world.setup.edition.buffersTaps()) {
            earlyTaps.set(world, player, Math.min(earlyTaps.get(world, player) + 1, def.pumps()));
        }
        if (phase.is(world, player, HarpoonPhase.EXTENDING)) {
            extend(world, player, def);
        } else if (phase.is(world, player, HarpoonPhase.ATTACHED)) {
            pump(world, player, def, player.fire, pressed);
        }
    }

    public void retract(World world, Player player) {
        phase.set(world, player, HarpoonPhase.IDLE);
        length.set(world, player, 0);
        target.set(world, player, 0);
        sincePump.set(world, player, 0);
        held.set(world, player, 0);
        earlyTaps.set(world, player, 0);
    }

    public void letGoOf(World world, Enemy enemy) {
        for (Player player : world.players) {
            if (target.get(world, player) == enemy.serial) {
                retract(world, player);
            }
        }
    }

    private void extend(World world, Player player, HarpoonDef def) {
        int range = Units.distance(def.range());
        int tip = Math.min(length.get(world, player) + Units.speed(def.speed()), range);
        // The tip need only reach an enemy's edge, but nothing may lie between the player and its centre.
        int clear = Sight.pastThinWalls(world.earth, player, tip + HALF_CELL);
        clear = Math.min(clear, world.objects.room(player, direction.get(world, player), clear) + HALF_CELL);
        Enemy victim = nearestInLine(world, player, clear);
        Player rival = world.setup.weaponsHitPlayers
                ? rivalInLine(world, player, victim == null ? clear : player.ahead(victim) - 1)
                : null;
        if (rival != null) {
            world.hooks.playerHit(world, rival, player);
            retract(world, player);
        } else if (victim != null && world.hooks.mayHit(world, player, victim)) {
            attach(world, player, def, victim);
        } else if (victim != null || length.get(world, player) >= Math.min(range, clear)) {
            retract(world, player);
        } else {
            length.set(world, player, Math.min(tip, clear));
        }
    }

    private static @Nullable Enemy nearestInLine(World world, Player player, int reach) {
        Enemy nearest = null;
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            if (isInLine(player, enemy, nearest == null ? reach : player.ahead(nearest) - 1)
                    && Holds.isExposed(world, enemy)) {
                nearest = enemy;
            }
        }
        return nearest;
    }

    private static @Nullable Player rivalInLine(World world, Player player, int reach) {
        Player nearest = null;
        for (Player rival : world.turns) {
            if (rival != player
                    && rival.alive
                    && isInLine(player, rival, nearest == null ? reach : player.ahead(nearest) - 1)) {
                nearest = rival;
            }
        }
        return nearest;
    }

    private static boolean isInLine(Player player, Body body, int reach) {
        int ahead = player.ahead(body);
        return ahead >= 0 && ahead <= reach && player.aside(body) < HALF_CELL;
    }

    private void attach(World world, Player player, HarpoonDef def, Enemy enemy) {
        Holds.hold(world, enemy, EnemyPhase.INFLATED, 0);
        phase.set(world, player, HarpoonPhase.ATTACHED);
        target.set(world, player, enemy.serial);
        length.set(world, player, Math.max(0, player.ahead(enemy)));
        world.emit(new DigEvent.Hit(world.step, enemy.id, enemy.cellsX(), enemy.cellsY(), player.namedSeat));
        addStage(world, player, def, enemy);
    }

    private void pump(World world, Player player, HarpoonDef def, boolean fire, boolean pressed) {
        int since = sincePump.countUp(world, player);
        held.set(world, player, fire ? Units.countUp(held.get(world, player)) : 0);
        boolean tapDue = (pressed || earlyTaps.isSet(world, player)) && since >= Units.steps(def.pumpInterval());
        boolean holdDue =
                fire && !pressed && Math.min(held.get(world, player), since) >= Units.steps(def.holdInterval());
        if (tapDue || holdDue) {
            earlyTaps.set(world, player, Units.countDown(earlyTaps.get(world, player)));
            addStage(world, player, def, Objects.requireNonNull(world.enemies.inPlay(target.get(world, player))));
        } else if (since >= Units.steps(def.releaseSeconds())) {
            retract(world, player);
        }
    }

    private void addStage(World world, Player player, HarpoonDef def, Enemy enemy) {
        sincePump.set(world, player, 0);
        inflation.addStage(world, player, def, enemy, direction.get(world, player));
    }

    public boolean isPumping(World world, Player player) {
        return phase.is(world, player, HarpoonPhase.ATTACHED);
    }

    /** The player's own entry has already said whether the harpoon is in an enemy. */
    public void visit(World world, Player player, StateVisitor io, boolean pumping) {
        if (io.enterIf(player.weapon instanceof HarpoonDef, "harpoon")) {
            phase.visit(world, player, io, "phase");
            direction.visit(world, player, io, "direction");
            length.set(world, player, io.cells("length", length.get(world, player), 0, (Limits.SIDE + 2) * CELL));
            target.set(world, player, io.id("target", target.get(world, player), Enemy.ID_PREFIX));
            sincePump.visitSeconds(world, player, io, "sincePump");
            held.visitSeconds(world, player, io, "held");
            if (world.setup.edition.buffersTaps()) {
                earlyTaps.visit(world, player, io, "earlyTaps", 0, Inflation.mostStages(player));
            }
            io.leave();
        }
        io.require(pumping == isPumping(world, player), "harpoon", "contradicts player.pumping");
    }

    /** Leaves nothing behind that a save would not hold, since it has no harpoon while another weapon is in hand. */
    public void putAway(World world, Player player) {
        retract(world, player);
        direction.set(world, player, Direction.RIGHT);
    }

    @Override
    public void check(World world, Player player, Place state) {
        Enemy hooked = world.enemies.inPlay(target.get(world, player));
        state.key("harpoon")
                .key("target")
                .require(
                        isPumping(world, player)
                                ? hooked != null && hooked.phase == EnemyPhase.INFLATED
                                : !target.isSet(world, player),
                        "must name an inflated enemy exactly while the harpoon is attached");
    }

    @Override
    public void show(World world, Player player, SeatState.Builder state) {
        if (player.weapon instanceof HarpoonDef) {
            state.harpoon(HarpoonState.builder()
                    .phase(phase.get(world, player))
                    .direction(direction.get(world, player))
                    .length(Units.cells(length.get(world, player)))
                    .target(Enemy.idOf(target.get(world, player)))
                    .sincePump(sincePump.seconds(world, player))
                    .held(held.seconds(world, player))
                    .build());
        }
    }

    @Override
    public void observe(World world, Planes planes) {
        for (Player player : world.players) {
            if (!phase.is(world, player, HarpoonPhase.IDLE)) {
                Direction way = direction.get(world, player);
                int reach = length.get(world, player);
                planes.markWeapon(player, player.x + way.dx() * reach, player.y + way.dy() * reach);
            }
        }
    }
}
