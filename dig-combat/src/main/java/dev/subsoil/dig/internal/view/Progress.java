package dev.subsoil.dig.internal.view;

import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.internal.field.Loose;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.Ball;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.BallPhase;

/** Turns timers into fractions, so that a renderer need not know how long each phase lasts. */
final class Progress {
    private Progress() {}

    static double ofStatus(World world) {
        DigTimings timings = world.setup.config.timings();
        return switch (world.status) {
            case READY -> part(world.statusTime, Units.steps(timings.readySeconds()));
            case DYING -> part(world.statusTime, Units.steps(timings.deathSeconds()));
            case CLEAR -> part(world.statusTime, Units.steps(timings.clearSeconds()));
            case INTRO, PLAYING, GAME_OVER -> 0;
        };
    }

    static double of(World world, Enemy enemy) {
        FireDef fire = enemy.kind.fire;
        HarpoonDef harpoon = world.setup.harpoon;
        return switch (enemy.phase) {
            case WINDUP -> fire == null ? 0 : spent(enemy.timer, Units.steps(fire.windup()));
            case FIRE -> fire == null ? 0 : spent(enemy.timer, Units.steps(fire.seconds()));
            case INFLATED -> harpoon == null ? 0 : part(enemy.inflate, harpoon.pumps());
            case STUNNED -> harpoon == null ? 0 : spent(enemy.timer, Units.steps(harpoon.recoverSeconds()));
            case POPPED -> harpoon == null ? 0 : spent(enemy.timer, Units.steps(harpoon.popSeconds()));
            case CRUSHED, KILLED, ESCAPED -> spent(enemy.timer, Enemy.LINGER_STEPS);
            case WALK, GHOST, DIGGER, FROZEN, ESCAPING -> 0;
        };
    }

    static double of(World world, Loose object) {
        DigObjectKind kind = world.kindOf(object);
        return switch (object.phase) {
            case WOBBLING -> spent(object.timer, Units.steps(kind.wobbleSeconds()));
            case BREAKING -> spent(object.timer, Units.steps(kind.breakSeconds()));
            case RESTING, SLIDING, FALLING -> 0;
        };
    }

    static double ofRecharge(Ball ball, BallDef def) {
        return ball.phase == BallPhase.RECHARGING
                ? spent(ball.timer, Units.steps(Setup.entry(def.recharge(), Math.max(0, ball.uses - 1))))
                : 0;
    }

    private static double spent(int left, int whole) {
        return part(whole - left, whole);
    }

    private static double part(int done, int whole) {
        return done >= whole ? 1 : Math.max(0, (double) done / whole);
    }
}
