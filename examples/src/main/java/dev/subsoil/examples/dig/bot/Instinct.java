package dev.subsoil.examples.dig.bot;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.SeatState;
import org.jspecify.annotations.Nullable;

/** Plays one copy of a game without looking ahead: attacks what is in line, and otherwise follows the routes. */
final class Instinct {
    private static final double IN_LINE_CELLS = 0.4;
    private static final double THROW_CELLS = 3.5;
    private static final double CLOSE_CELLS = 2;

    /** Steps from one press of fire to the next: ten a second, which a quick thumb can do. */
    private static final int TAP_STEPS = 6;

    private final DigCombat game;
    private final int seat;
    private final Routes routes;
    private final boolean harpoon;
    private final double range;
    private boolean armed;
    private Direction facing;

    Instinct(DigCombat game, SeatState state, Routes routes) {
        this.seat = state.seat();
        this.game = game;
        this.routes = routes;
        this.facing = state.direction();
        this.harpoon = state.harpoon().isPresent();
        this.armed = harpoon
                || state.ball().filter(ball -> ball.phase() == BallPhase.HELD).isPresent();
        this.range = game.config().harpoon().map(HarpoonDef::range).orElse(THROW_CELLS);
    }

    DigInput choose(boolean fights) {
        Direction aim = fights && armed ? aim() : null;
        if (aim == null) {
            return DigInput.of(routes.wayFrom(game.playerX(seat), game.playerY(seat)), false);
        }
        return aim == facing
                ? DigInput.of(null, game.stepCount() % TAP_STEPS < TAP_STEPS / 2)
                : DigInput.of(aim, false);
    }

    /** Steps the game, and follows what the calls that allocate nothing do not tell: the facing and the ball. */
    void play(DigInput input) {
        double x = game.playerX(seat);
        double y = game.playerY(seat);
        game.step(DigInput.NONE.withSeat(seat, input));
        if (game.playerX(seat) != x || game.playerY(seat) != y) {
            Direction held = input.move().orElse(facing);
            double along = (game.playerX(seat) - x) * held.dx() + (game.playerY(seat) - y) * held.dy();
            facing = along > 0 ? held : towards(game.playerX(seat) - x, game.playerY(seat) - y);
        }
        armed &= harpoon || !input.fire();
    }

    /** Returns how hard harmful creatures are pressing on the player: 0 when none is close. */
    double danger() {
        double danger = 0;
        for (int i = 0; i < game.enemyCount(); i++) {
            EnemyPhase phase = game.enemyPhase(i);
            if (isAlive(phase) && phase != EnemyPhase.INFLATED) {
                double cells =
                        Math.abs(game.enemyX(i) - game.playerX(seat)) + Math.abs(game.enemyY(i) - game.playerY(seat));
                danger += 4 * Math.max(0, CLOSE_CELLS - cells);
            }
        }
        return danger;
    }

    static boolean isAlive(EnemyPhase phase) {
        return switch (phase) {
            case POPPED, CRUSHED, KILLED, ESCAPED -> false;
            default -> true;
        };
    }

    static Direction towards(double dx, double dy) {
        if (Math.abs(dx) >= Math.abs(dy)) {
            return dx < 0 ? Direction.LEFT : Direction.RIGHT;
        }
        return dy < 0 ? Direction.UP : Direction.DOWN;
    }

    /** Returns the way to the nearest creature that the weapon can reach. */
    private @Nullable Direction aim() {
        Direction aim = null;
        double nearest = range;
        for (int i = 0; i < game.enemyCount(); i++) {
            double dx = game.enemyX(i) - game.playerX(seat);
            double dy = game.enemyY(i) - game.playerY(seat);
            double along = Math.max(Math.abs(dx), Math.abs(dy));
            if (along < nearest
                    && Math.min(Math.abs(dx), Math.abs(dy)) < IN_LINE_CELLS
                    && isAlive(game.enemyPhase(i))
                    && isOpen(towards(dx, dy), along)) {
                aim = towards(dx, dy);
                nearest = along;
            }
        }
        return aim;
    }

    /** A harpoon passes a thin wall, and a ball does not. */
    private boolean isOpen(Direction way, double cells) {
        Excavation field = game.field();
        int grain = field.subdivisions();
        int thinWall =
                harpoon ? (int) Math.round(grain * (1 - game.config().field().tunnelWidth())) : 0;
        int wall = 0;
        for (int sub = 0; sub <= cells * grain && wall <= thinWall; sub++) {
            int x = (int) ((game.playerX(seat) + 0.5) * grain) + sub * way.dx();
            int y = (int) ((game.playerY(seat) + 0.5) * grain) + sub * way.dy();
            boolean inside = x >= 0 && y >= 0 && x < field.cols() * grain && y < field.rows() * grain;
            wall = inside && field.isDug(x, y) ? 0 : wall + 1;
        }
        return wall == 0;
    }
}
