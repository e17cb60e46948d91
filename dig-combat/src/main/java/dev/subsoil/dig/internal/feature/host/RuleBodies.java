package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.save.StateVisitor;
import dev.subsoil.dig.internal.world.FreeBodies;
import dev.subsoil.dig.internal.world.FreeBody;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import java.util.ArrayList;
import java.util.List;

/** The kinds of body that one rule has, and how its bodies are saved. */
final class RuleBodies {
    final List<RuleStore> kinds = new ArrayList<>();
    private final List<String> names = new ArrayList<>();
    private final int list;

    RuleBodies(Slots slots) {
        list = slots.ofBodies();
    }

    void addKind(RuleStore kind) {
        kind.kindIndex = kinds.size();
        kinds.add(kind);
        names.add(kind.name);
    }

    FreeBodies in(World world) {
        return world.bulk().bodies(list);
    }

    /** Returns whether a position is in a cell of the field. */
    static boolean isInField(Grid grid, long x, long y) {
        return x >= -Units.HALF_CELL && y >= -Units.HALF_CELL && x <= last(grid.cols) && y <= last(grid.rows);
    }

    private static int last(int cells) {
        return cells * Units.CELL - Units.HALF_CELL - 1;
    }

    static void setKind(FreeBody body, RuleStore kind) {
        body.kindIndex = kind.kindIndex;
        body.kindName = kind.name;
        body.span = kind.declared.span();
    }

    void visit(World world, StateVisitor io) {
        FreeBodies bodies = in(world);
        int right = last(world.grid().cols);
        int bottom = last(world.grid().rows);
        int count = io.enterList("bodies", bodies.size(), 0, Limits.PER_ROUND);
        for (int i = 0; i < count && !io.hasGivenUp(); i++) {
            FreeBody body = io.isReading() ? bodies.add() : bodies.get(i);
            io.enterElement();
            long earliest = i == 0 ? 1 : bodies.get(i - 1).serial + 1;
            body.serial = io.number("id", body.serial, earliest, world.serial, 1);
            setKind(body, kinds.get(io.name("kind", body.kindIndex, names)));
            body.launchedBy = io.count("seat", body.launchedBy, 0, world.players.length - 1);
            body.flown = io.seconds("age", body.flown);
            body.x = io.cells("x", body.x, -Units.HALF_CELL, right);
            body.y = io.cells("y", body.y, -Units.HALF_CELL, bottom);
            body.previousX = io.cells("previousX", body.previousX, -Units.HALF_CELL, right);
            body.previousY = io.cells("previousY", body.previousY, -Units.HALF_CELL, bottom);
            body.stepX = visitVelocity(io, "velocityX", body.stepX);
            body.stepY = visitVelocity(io, "velocityY", body.stepY);
            io.leave();
        }
        io.leave();
    }

    private static int visitVelocity(StateVisitor io, String key, int unitsPerStep) {
        return (int) io.number(key, unitsPerStep, -FreeBody.TOP_SPEED, FreeBody.TOP_SPEED, Units.CELL / Units.SECOND);
    }
}
