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
import dev.subsoil.dig.internal.world.ChoicePlayerSlot;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Planes;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.PlayerSlot;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.SeatState;

/** Throwing the ball, what it hits, and how it comes back. */
public final class Ball implements Feature.OfPlayers, Feature.Observed {
    private final Flight flight;
    private final ChoicePlayerSlot<BallPhase> phase;
    private final PlayerSlot timer;
    private final PlayerSlot uses;

    /** It has been out of the player's reach since the throw, so coming back is a catch. */
    private final PlayerSlot away;

    public Ball(Setup setup) {
        flight = new Flight(setup.slots);
        phase = setup.slots.ofPlayer(Slots.Span.ROUND, new Choices<>(BallPhase.values()), BallPhase.HELD);
        timer = setup.slots.ofPlayer(Slots.Span.ROUND);
        uses = setup.slots.ofPlayer(Slots.Span.ROUND);
        away = setup.slots.ofPlayer(Slots.Span.ROUND);
    }

    public boolean isInHand(World world, Player player) {
        return player.weapon instanceof BallDef && phase.is(world, player, BallPhase.HELD);
    }

    public void rememberPosition(World world, Player player) {
        if (isFlying(world, player)) { // Any other follows the player.
            flight.rememberPosition(world, player);
        }
    }

    public void act(World world, Player player) {
        if (!(player.weapon instanceof BallDef def)) {
            return;
        }
        if (phase.is(world, player, BallPhase.RECHARGING) && timer.add(world, player, -1) <= 0) {
            stop(world, player, BallPhase.HELD, 0);
        }
        if (phase.is(world, player, BallPhase.HELD) && player.pressesFire() && player.alive) {
            phase.set(world, player, BallPhase.FLYING);
            flight.launch(world, player, def);
            world.emit(new DigEvent.Throw(world.step, player.cellsX(), player.cellsY(), player.namedSeat));
        }
        if (phase.is(world, player, BallPhase.FLYING)) {
            timer.countUp(world, player);
            flight.fly(world, player);
        }
    }

    public void strikeOrReturn(World world) {
        for (Player player : world.turns) {
            if (player.weapon instanceof BallDef def
                    && phase.is(world, player, BallPhase.FLYING)
                    && !strikeEnemy(world, player, def)
                    && !strikeRival(world, player, def)) {
                returnIfCaught(world, player, def);
            }
        }
    }

    private boolean strikeEnemy(World world, Player player, BallDef def) {
        int hitRadius = Units.distance(def.hitRadius());
        for (int i = 0; (i = flight.nextEnemyMet(world, player, i, hitRadius)) >= 0; i++) {
            Enemy enemy = world.enemies.get(i);
            if (Holds.isExposed(world, enemy) && world.hooks.mayHit(world, player, enemy)) {
                if (!world.hooks.survives(world, enemy)) {
                    long score = def.score().orElse(Kills.worth(world, enemy));
                    DigEvent.Seated kill = new DigEvent.BallKill(
                            world.step, enemy.id, score, enemy.cellsX(), enemy.cellsY(), player.namedSeat);
                    Kills.kill(world, enemy, kill, EnemyPhase.KILLED, Enemy.LINGER_STEPS, true);
                }
                spend(world, player, def);
                return true;
            }
        }
        return false;
    }

    private boolean strikeRival(World world, Player player, BallDef def) {
        for (int i = 0; world.setup.weaponsHitPlayers && i < world.turns.length; i++) {
            Player rival = world.turns[i];
            if (rival != player && rival.alive && flight.met(world, player, rival, Units.distance(def.hitRadius()))) {
                world.hooks.playerHit(world, rival, player);
                spend(world, player, def);
                return true;
            }
        }
        return false;
    }

    private void returnIfCaught(World world, Player player, BallDef def) {
        int catchRadius = Units.distance(def.catchRadius());
        if (!away.isSet(world, player)) {
            away.set(world, player, !flight.isNearOwner(world, player, catchRadius));
        } else if (player.alive && flight.met(world, player, player, catchRadius)) {
            stop(world, player, BallPhase.HELD, 0);
            world.emit(new DigEvent.CatchBall(world.step, player.cellsX(), player.cellsY(), player.namedSeat));
        }
    }

    public void keepWithPlayer(World world, Player player) {
        if (player.weapon instanceof BallDef && !phase.is(world, player, BallPhase.FLYING)) {
            flight.followPlayer(world, player);
        }
    }

    private boolean isFlying(World world, Player player) {
        return player.weapon instanceof BallDef && phase.is(world, player, BallPhase.FLYING);
    }

    /** Returns whether a ball flies less than a cell from the centre of one, both ways. */
    public boolean fliesIn(World world, int cell) {
        for (Player player : world.players) {
            if (phase.is(world, player, BallPhase.FLYING) && flight.overlaps(world, player, cell)) {
                return true;
            }
        }
        return false;
    }

    public void returnToHand(World world, Player player) {
        stop(world, player, BallPhase.HELD, 0);
        flight.followPlayer(world, player);
    }

    /** Leaves nothing behind that a save would not hold, since it has no ball while another weapon is in hand. */
    public void putAway(World world, Player player) {
        returnToHand(world, player);
        uses.set(world, player, 0);
    }

    private void spend(World world, Player player, BallDef def) {
        int recharge = Units.steps(Setup.entry(def.recharge(), uses.get(world, player)));
        uses.countUp(world, player);
        stop(world, player, recharge == 0 ? BallPhase.HELD : BallPhase.RECHARGING, recharge);
    }

    private void stop(World world, Player player, BallPhase next, int steps) {
        phase.set(world, player, next);
        timer.set(world, player, steps);
        away.set(world, player, false);
        flight.stop(world, player);
    }

    public void visit(World world, Player player, StateVisitor io) {
        if (io.enterIf(player.weapon instanceof BallDef, "ball")) {
            phase.visit(world, player, io, "phase");
            flight.visit(world, player, io);
            timer.visitSeconds(world, player, io, "timer");
            uses.visit(world, player, io, "uses", 0, Units.LONGEST_COUNT);
            away.visitFlag(world, player, io, "away");
            io.leave();
        }
    }

    @Override
    public void check(World world, Player player, Place state) {
        state.key("ball")
                .require(
                        !phase.is(world, player, BallPhase.FLYING) || flight.isDiagonalAndInTheOpen(world, player),
                        "is not flying diagonally through open space");
    }

    @Override
    public void show(World world, Player player, SeatState.Builder state) {
        if (player.weapon instanceof BallDef def) {
            int recharge = Units.steps(Setup.entry(def.recharge(), Math.max(0, uses.get(world, player) - 1)));
            state.ball(flight.show(world, player)
                    .phase(phase.get(world, player))
                    .timer(timer.seconds(world, player))
                    .progress(
                            phase.is(world, player, BallPhase.RECHARGING)
                                    ? Progress.left(timer.get(world, player), recharge)
                                    : 0)
                    .uses(uses.get(world, player))
                    .build());
        }
    }

    @Override
    public void observe(World world, Planes planes) {
        for (Player player : world.players) {
            if (phase.is(world, player, BallPhase.FLYING)) {
                flight.observe(world, player, planes);
            }
        }
    }
}
