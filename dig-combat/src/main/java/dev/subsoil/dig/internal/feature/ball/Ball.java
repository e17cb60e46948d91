package dev.subsoil.dig.internal.feature.ball;

import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.basics.Holds;
import dev.subsoil.dig.internal.basics.Kills;
import dev.subsoil.dig.internal.field.Progress;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.Choices;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.ChoiceSlot;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Planes;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;

/** Throwing the ball, what it hits, and how it comes back. */
public final class Ball implements Feature {
    private final Flight flight;
    private final ChoiceSlot<BallPhase> phase;
    private final Slot timer;
    private final Slot uses;

    /** It has been out of the player's reach since the throw, so coming back is a catch. */
    private final Slot away;

    public Ball(Setup setup) {
        flight = new Flight(setup.slots);
        phase = setup.slots.of(Slots.Span.ROUND, new Choices<>(BallPhase.values()), BallPhase.HELD);
        timer = setup.slots.of(Slots.Span.ROUND);
        uses = setup.slots.of(Slots.Span.ROUND);
        away = setup.slots.of(Slots.Span.ROUND);
    }

    public boolean isInHand(World world) {
        return world.weapon instanceof BallDef && phase.is(world, BallPhase.HELD);
    }

    public void rememberPosition(World world) {
        if (world.weapon instanceof BallDef) {
            flight.rememberPosition(world);
        }
    }

    public void act(World world, boolean fire) {
        if (!(world.weapon instanceof BallDef def)) {
            return;
        }
        if (phase.is(world, BallPhase.RECHARGING) && timer.add(world, -1) <= 0) {
            stop(world, BallPhase.HELD, 0);
        }
        if (phase.is(world, BallPhase.HELD) && fire && !world.previousFire && world.player.alive) {
            phase.set(world, BallPhase.FLYING);
            flight.launch(world, def);
            world.emit(new DigEvent.Throw(world.step, world.player.cellsX(), world.player.cellsY()));
        }
        if (phase.is(world, BallPhase.FLYING)) {
            timer.countUp(world);
            flight.fly(world);
        }
    }

    public void strikeOrReturn(World world) {
        if (!(world.weapon instanceof BallDef def) || !phase.is(world, BallPhase.FLYING)) {
            return;
        }
        int hitRadius = Units.distance(def.hitRadius());
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            if (flight.met(world, enemy, hitRadius)
                    && Holds.isExposed(world, enemy)
                    && world.hooks.mayHit(world, enemy)) {
                strike(world, def, enemy);
                return;
            }
        }
        int catchRadius = Units.distance(def.catchRadius());
        if (!away.isSet(world)) {
            away.set(world, !flight.isNear(world, world.player, catchRadius));
        } else if (world.player.alive && flight.met(world, world.player, catchRadius)) {
            stop(world, BallPhase.HELD, 0);
            world.emit(new DigEvent.CatchBall(world.step, world.player.cellsX(), world.player.cellsY()));
        }
    }

    public void keepWithPlayer(World world) {
        if (world.weapon instanceof BallDef && !phase.is(world, BallPhase.FLYING)) {
            flight.followPlayer(world);
        }
    }

    public void returnToHand(World world) {
        stop(world, BallPhase.HELD, 0);
        flight.followPlayer(world);
    }

    /** Leaves nothing behind that a save would not hold, since it has no ball while another weapon is in hand. */
    public void putAway(World world) {
        returnToHand(world);
        uses.set(world, 0);
    }

    private void strike(World world, BallDef def, Enemy enemy) {
        if (!world.hooks.survives(world, enemy)) {
            long score = def.score().orElse(Kills.worth(world, enemy));
            DigEvent kill = new DigEvent.BallKill(world.step, enemy.id, score, enemy.cellsX(), enemy.cellsY());
            Kills.kill(world, enemy, kill, EnemyPhase.KILLED, Enemy.LINGER_STEPS, true);
        }
        int recharge = Units.steps(Setup.entry(def.recharge(), uses.get(world)));
        uses.countUp(world);
        stop(world, recharge == 0 ? BallPhase.HELD : BallPhase.RECHARGING, recharge);
    }

    private void stop(World world, BallPhase next, int steps) {
        phase.set(world, next);
        timer.set(world, steps);
        away.set(world, false);
        flight.stop(world);
    }

    public void visit(World world, StateVisitor io) {
        if (io.enterIf(world.weapon instanceof BallDef, "ball")) {
            phase.visit(world, io, "phase");
            flight.visit(world, io);
            timer.visitSeconds(world, io, "timer");
            uses.visit(world, io, "uses", 0, Units.LONGEST_COUNT);
            away.visitFlag(world, io, "away");
            io.leave();
        }
    }

    @Override
    public void check(World world, Place state) {
        state.key("ball")
                .require(
                        !phase.is(world, BallPhase.FLYING) || flight.isDiagonalAndInTheOpen(world),
                        "is not flying diagonally through open space");
    }

    @Override
    public void show(World world, DigState.Builder state) {
        if (world.weapon instanceof BallDef def) {
            int recharge = Units.steps(Setup.entry(def.recharge(), Math.max(0, uses.get(world) - 1)));
            state.ball(flight.show(world)
                    .phase(phase.get(world))
                    .timer(timer.seconds(world))
                    .progress(phase.is(world, BallPhase.RECHARGING) ? Progress.left(timer.get(world), recharge) : 0)
                    .uses(uses.get(world))
                    .build());
        }
    }

    public void observe(World world, Planes planes) {
        if (phase.is(world, BallPhase.FLYING)) {
            flight.observe(world, planes);
        }
    }
}
