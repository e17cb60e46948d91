package dev.subsoil.dig.internal.feature.ball;

import static dev.subsoil.dig.internal.field.Units.CELL;
import static dev.subsoil.dig.internal.field.Units.HALF_CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.event.DigEvent;
import dev.subsoil.dig.internal.field.Body;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.Planes;
import dev.subsoil.dig.internal.world.Slot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.BallState;

/** Where the ball is, and how it ricochets. Unlike a body, it leaves the cell lines. */
final class Flight {
    /** The part of a diagonal speed that goes along each axis. */
    private static final double PER_AXIS = 0.7071067811865476;

    private final Slot x;
    private final Slot y;
    private final Slot previousX;
    private final Slot previousY;
    private final Slot vx;
    private final Slot vy;

    Flight(Slots slots) {
        x = slots.of(Slots.Span.ROUND);
        y = slots.of(Slots.Span.ROUND);
        previousX = slots.of(Slots.Span.ROUND);
        previousY = slots.of(Slots.Span.ROUND);
        vx = slots.of(Slots.Span.ROUND);
        vy = slots.of(Slots.Span.ROUND);
    }

    void rememberPosition(World world) {
        previousX.set(world, x.get(world));
        previousY.set(world, y.get(world));
    }

    void followPlayer(World world) {
        x.set(world, world.player.x);
        y.set(world, world.player.y);
        previousX.set(world, world.player.previousX);
        previousY.set(world, world.player.previousY);
    }

    /** It leaves forwards and upwards, or, in a shaft, forwards and towards the middle of the field. */
    void launch(World world, BallDef def) {
        Direction way = world.player.direction;
        int speed = Units.speed(def.speed() * PER_AXIS);
        boolean onTheLeft = 2 * world.player.x < (world.grid().cols - 1) * CELL;
        followPlayer(world);
        vx.set(world, speed * (way.isHorizontal() ? way.dx() : onTheLeft ? 1 : -1));
        vy.set(world, speed * (way.isHorizontal() ? -1 : way.dy()));
    }

    void stop(World world) {
        vx.set(world, 0);
        vy.set(world, 0);
    }

    /** Moves in hops no longer than a sub-cell, so that no wall is skipped. */
    void fly(World world) {
        int longestHop = CELL / world.grid().grain;
        boolean bounced = false;
        for (int left = Math.abs(vx.get(world)); left > 0; left -= longestHop) {
            int hop = Math.min(left, longestHop);
            if (!hop(world, Integer.signum(vx.get(world)) * hop, 0)) {
                vx.set(world, -vx.get(world));
                bounced = true;
            }
            if (!hop(world, 0, Integer.signum(vy.get(world)) * hop)) {
                vy.set(world, -vy.get(world));
                bounced = true;
            }
        }
        if (bounced) {
            world.emit(new DigEvent.Bounce(world.step, Units.cells(x.get(world)), Units.cells(y.get(world))));
        }
    }

    boolean met(World world, Body body, int radius) {
        return body.met(x.get(world), y.get(world), previousX.get(world), previousY.get(world), radius);
    }

    boolean isNear(World world, Body body, int radius) {
        return body.isWithin(x.get(world), y.get(world), radius);
    }

    boolean isDiagonalAndInTheOpen(World world) {
        return vx.isSet(world)
                && Math.abs(vx.get(world)) == Math.abs(vy.get(world))
                && world.earth.isDugAt(x.get(world), y.get(world));
    }

    private boolean hop(World world, int dx, int dy) {
        Earth earth = world.earth;
        int fromX = x.get(world);
        int fromY = y.get(world);
        // A ball that an object has come down on is let out.
        if (!earth.isDugAt(fromX + dx, fromY + dy)
                || (isInObject(earth, fromX + dx, fromY + dy) && !isInObject(earth, fromX, fromY))) {
            return false;
        }
        x.add(world, dx);
        y.add(world, dy);
        return true;
    }

    private static boolean isInObject(Earth earth, int x, int y) {
        return earth.isBlocked(earth.grid.cell((x + HALF_CELL) / CELL, (y + HALF_CELL) / CELL));
    }

    void visit(World world, StateVisitor io) {
        Grid grid = world.grid();
        x.set(world, io.across("x", x.get(world), grid));
        y.set(world, io.cells("y", y.get(world), -CELL, grid.rows * CELL));
        previousX.set(world, io.across("previousX", previousX.get(world), grid));
        previousY.set(world, io.cells("previousY", previousY.get(world), -CELL, grid.rows * CELL));
        vx.set(world, io.speed("vx", vx.get(world)));
        vy.set(world, io.speed("vy", vy.get(world)));
    }

    BallState.Builder show(World world) {
        return BallState.builder()
                .x(Units.cells(x.get(world)))
                .y(Units.cells(y.get(world)))
                .previousX(Units.cells(previousX.get(world)))
                .previousY(Units.cells(previousY.get(world)))
                .vx(Units.cells((long) vx.get(world) * Units.SECOND))
                .vy(Units.cells((long) vy.get(world) * Units.SECOND));
    }

    void observe(World world, Planes planes) {
        planes.markWeapon(x.get(world), y.get(world));
    }
}
