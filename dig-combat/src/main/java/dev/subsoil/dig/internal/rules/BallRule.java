package dev.subsoil.dig.internal.rules;

import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Ball;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.EnemyPhase;

/** Throwing the ball, its ricochets, and how it comes back. */
final class BallRule {
    /** The part of a diagonal speed that goes along each axis. */
    private static final double PER_AXIS = 0.7071067811865476;

    private BallRule() {}

    static void act(World world, boolean fire) {
        BallDef def = world.setup.ball;
        if (def == null) {
            return;
        }
        Ball ball = world.ball;
        if (ball.phase == BallPhase.RECHARGING && --ball.timer <= 0) {
            ball.stop(BallPhase.HELD, 0);
        }
        if (ball.phase == BallPhase.HELD && fire && !world.previousFire && world.player.alive) {
            launch(world, def);
        }
        if (ball.phase == BallPhase.FLYING) {
            ball.timer = Units.countUp(ball.timer);
            fly(world);
        }
    }

    static void strikeOrReturn(World world) {
        BallDef def = world.setup.ball;
        Ball ball = world.ball;
        if (def == null || ball.phase != BallPhase.FLYING) {
            return;
        }
        int hitRadius = Units.distance(def.hitRadius());
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            if (ball.met(enemy, hitRadius) && Kills.isExposed(world, enemy)) {
                kill(world, def, enemy);
                return;
            }
        }
        int catchRadius = Units.distance(def.catchRadius());
        if (!ball.away) {
            ball.away = !ball.isWithin(world.player.x, world.player.y, catchRadius);
        } else if (world.player.alive && ball.met(world.player, catchRadius)) {
            ball.stop(BallPhase.HELD, 0);
            world.emit(new DigEvent.CatchBall(world.step, world.player.cellsX(), world.player.cellsY()));
        }
    }

    static void keepWithPlayer(World world) {
        if (world.ball.phase != BallPhase.FLYING) {
            world.ball.follow(world.player);
        }
    }

    /** It leaves forwards and upwards, or, in a shaft, forwards and towards the middle of the field. */
    private static void launch(World world, BallDef def) {
        Ball ball = world.ball;
        Player player = world.player;
        int speed = Units.speed(def.speed() * PER_AXIS);
        boolean onTheLeft = 2 * player.x < (world.level.ground.cols - 1) * Units.CELL;
        ball.follow(player);
        ball.phase = BallPhase.FLYING;
        ball.vx = speed * (player.direction.isHorizontal() ? player.direction.dx() : onTheLeft ? 1 : -1);
        ball.vy = speed * (player.direction.isHorizontal() ? -1 : player.direction.dy());
        world.emit(new DigEvent.Throw(world.step, world.player.cellsX(), world.player.cellsY()));
    }

    /** Moves in hops no longer than a sub-cell, so that no wall is skipped. */
    private static void fly(World world) {
        Ball ball = world.ball;
        int longestHop = Units.CELL / world.level.ground.grain;
        boolean bounced = false;
        for (int left = Math.abs(ball.vx); left > 0; left -= longestHop) {
            int hop = Math.min(left, longestHop);
            if (!hop(world, Integer.signum(ball.vx) * hop, 0)) {
                ball.vx = -ball.vx;
                bounced = true;
            }
            if (!hop(world, 0, Integer.signum(ball.vy) * hop)) {
                ball.vy = -ball.vy;
                bounced = true;
            }
        }
        if (bounced) {
            world.emit(new DigEvent.Bounce(world.step, ball.cellsX(), ball.cellsY()));
        }
    }

    private static boolean hop(World world, int dx, int dy) {
        Ball ball = world.ball;
        Earth earth = world.field.earth;
        if (!earth.isDug(earth.subCell(ball.x + dx), earth.subCell(ball.y + dy))) {
            return false;
        }
        // A ball that an object has come down on is let out.
        if (isInObject(earth, ball.x + dx, ball.y + dy) && !isInObject(earth, ball.x, ball.y)) {
            return false;
        }
        ball.x += dx;
        ball.y += dy;
        return true;
    }

    private static boolean isInObject(Earth earth, int x, int y) {
        return earth.isBlocked(
                earth.ground.cell((x + Units.HALF_CELL) / Units.CELL, (y + Units.HALF_CELL) / Units.CELL));
    }

    private static void kill(World world, BallDef def, Enemy enemy) {
        Ball ball = world.ball;
        long score = def.score().orElse(Kills.worth(world, enemy));
        world.emitWithPopup(new DigEvent.BallKill(world.step, enemy.id, score, enemy.cellsX(), enemy.cellsY()), enemy);
        Kills.byWeapon(world, enemy, EnemyPhase.KILLED, Enemy.LINGER_STEPS);
        int recharge = Units.steps(Setup.entry(def.recharge(), ball.uses));
        ball.uses = Units.countUp(ball.uses);
        ball.stop(recharge == 0 ? BallPhase.HELD : BallPhase.RECHARGING, recharge);
    }
}
