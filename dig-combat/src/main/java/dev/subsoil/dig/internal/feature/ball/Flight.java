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
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.PlayerSlot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.BallState;

/** Where the ball is, and how it ricochets. Unlike a body, it leaves the cell lines. */
final class Flight {
    /** The part of a diagonal speed that goes along each axis. */
    private static final double PER_AXIS = 0.7071067811865476;

    private final PlayerSlot x;
    private final PlayerSlot y;
    private final PlayerSlot previousX;
    private final PlayerSlot previousY;
    private final PlayerSlot vx;
    private final PlayerSlot vy;

    Flight(Slots slots) {
        x = slots.ofPlayer(Slots.Span.ROUND);
        y = slots.ofPlayer(Slots.Span.ROUND);
        previousX = slots.ofPlayer(Slots.Span.ROUND);
        previousY = slots.ofPlayer(Slots.Span.ROUND);
        vx = slots.ofPlayer(Slots.Span.ROUND);
        vy = slots.ofPlayer(Slots.Span.ROUND);
    }

    void rememberPosition(World world, Player player) {
        previousX.set(world, player, x.get(world, player));
        previousY.set(world, player, y.get(world, player));
    }

    void followPlayer(World world, Player player) {
        x.set(world, player, player.x);
        y.set(world, player, player.y);
        previousX.set(world, player, player.previousX);
        previousY.set(world, player, player.previousY);
    }

    /** It leaves forwards and upwards, or, in a shaft, forwards and towards the middle of the field. */
    void launch(World world, Player player, BallDef def) {
        Direction way = player.direction;
        int speed = Units.speed(def.speed() * PER_AXIS);
        int toMiddle = (world.grid().cols - 1) * CELL - 2 * player.x;
        boolean onTheLeft = toMiddle == 0 ? world.mirrorsTies : toMiddle > 0;
        followPlayer(world, player);
        vx.set(world, player, speed * (way.isHorizontal() ? way.dx() : onTheLeft ? 1 : -1));
        vy.set(world, player, speed * (way.isHorizontal() ? -1 : way.dy()));
    }

    void stop(World world, Player player) {
        vx.set(world, player, 0);
        vy.set(world, player, 0);
    }

    /** Moves in hops no longer than a sub-cell, so that no wall is skipped. */
    void fly(World world, Player player) {
        int longestHop = CELL / world.grid().grain;
        boolean bounced = false;
        for (int left = Math.abs(vx.get(world, player)); left > 0; left -= longestHop) {
            int hop = Math.min(left, longestHop);
            if (!hop(world, player, Integer.signum(vx.get(world, player)) * hop, 0)) {
                vx.set(world, player, -vx.get(world, player));
                bounced = true;
            }
            if (!hop(world, player, 0, Integer.signum(vy.get(world, player)) * hop)) {
                vy.set(world, player, -vy.get(world, player));
                bounced = true;
            }
        }
        if (bounced) {
            world.emit(new DigEvent.Bounce(
                    world.step,
                    Units.cells(x.get(world, player)),
                    Units.cells(y.get(world, player)),
                    player.namedSeat));
        }
    }

    boolean met(World world, Player player, Body body, int radius) {
        return body.met(
                x.get(world, player),
                y.get(world, player),
                previousX.get(world, player),
                previousY.get(world, player),
                radius);
    }

    int nextEnemyMet(World world, Player player, int from, int radius) {
        return world.enemies.nextMet(
                from,
                x.get(world, player),
                y.get(world, player),
                previousX.get(world, player),
                previousY.get(world, player),
                radius);
    }

    boolean overlaps(World world, Player player, int cell) {
        return Math.abs(x.get(world, player) - world.grid().col(cell) * Units.CELL) < Units.CELL
                && Math.abs(y.get(world, player) - world.grid().row(cell) * Units.CELL) < Units.CELL;
    }

    boolean isNearOwner(World world, Player player, int radius) {
        return player.isWithin(x.get(world, player), y.get(world, player), radius);
    }

    boolean isDiagonalAndInTheOpen(World world, Player player) {
        return vx.isSet(world, player)
                && Math.abs(vx.get(world, player)) == Math.abs(vy.get(world, player))
                && world.earth.isDugAt(x.get(world, player), y.get(world, player));
    }

    private boolean hop(World world, Player player, int dx, int dy) {

        int fromX = x.get(world, player);
        int fromY = y.get(world, player);
        // A ball that an object has come down on is let out.
        if (!isInTheOpen(world, fromX + dx, fromY + dy)
                || (isInObject(world, fromX + dx, fromY + dy) && !isInObject(world, fromX, fromY))) {
            return false;
        }
        x.add(world, player, dx);
        y.add(world, player, dy);
        return true;
    }

    /** A point on a border counts as right of it. Between several seats it is on both sides, or one would be favoured. */
    private static boolean isInTheOpen(World world, int x, int y) {
        return world.earth.isDugAt(x, y) && (!world.setup.severalSeats || world.earth.isDugAt(x - 1, y));
    }

    private static boolean isInObject(World world, int x, int y) {
        return isBlockedAt(world.earth, x, y) || (world.setup.severalSeats && isBlockedAt(world.earth, x - 1, y));
    }

    private static boolean isBlockedAt(Earth earth, int x, int y) {
        return earth.isBlocked(earth.grid.cell((x + HALF_CELL) / CELL, (y + HALF_CELL) / CELL));
    }

    void visit(World world, Player player, StateVisitor io) {
        Grid grid = world.grid();
        x.set(world, player, io.across("x", x.get(world, player), grid));
        y.set(world, player, io.cells("y", y.get(world, player), -CELL, grid.rows * CELL));
        previousX.set(world, player, io.across("previousX", previousX.get(world, player), grid));
        previousY.set(world, player, io.cells("previousY", previousY.get(world, player), -CELL, grid.rows * CELL));
        vx.set(world, player, io.speed("vx", vx.get(world, player)));
        vy.set(world, player, io.speed("vy", vy.get(world, player)));
    }

    BallState.Builder show(World world, Player player) {
        return BallState.builder()
                .x(Units.cells(x.get(world, player)))
                .y(Units.cells(y.get(world, player)))
                .previousX(Units.cells(previousX.get(world, player)))
                .previousY(Units.cells(previousY.get(world, player)))
                .vx(Units.cells((long) vx.get(world, player) * Units.SECOND))
                .vy(Units.cells((long) vy.get(world, player) * Units.SECOND));
    }

    void observe(World world, Player player, Planes planes) {
        planes.markWeapon(player, x.get(world, player), y.get(world, player));
    }
}
