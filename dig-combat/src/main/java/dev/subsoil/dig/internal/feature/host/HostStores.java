package dev.subsoil.dig.internal.feature.host;

import static dev.subsoil.dig.internal.feature.host.Arguments.inRange;
import static dev.subsoil.dig.internal.feature.host.Arguments.position;

import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.internal.world.FreeBodies;
import dev.subsoil.dig.internal.world.FreeBody;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.rule.ArrayVariable;
import dev.subsoil.dig.rule.BodyKind;
import dev.subsoil.dig.rule.CellVariable;
import dev.subsoil.dig.rule.OwnBody;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The part of {@link RuleGame} that deals with a rule's arrays, cell variables and bodies. */
abstract class HostStores extends HostView {
    private static final int TOP_VELOCITY = FreeBody.TOP_SPEED * Units.SECOND / Units.CELL;

    HostStores(Session session, Player concerned) {
        super(session, concerned);
    }

    @Override
    public long get(ArrayVariable array, int index) {
        return values(array, index)[index];
    }

    @Override
    public void set(ArrayVariable array, int index, long value) {
        values(array, index)[index] = value;
    }

    @Override
    public long get(CellVariable variable, int col, int row) {
        return own("variable", variable).table().at(world, col, row);
    }

    @Override
    public void set(CellVariable variable, int col, int row, long value) {
        own("variable", variable).table().values(world)[cell(col, row)] = value;
    }

    @Override
    public int bodyCount() {
        return rule().bodies == null ? 0 : bodies().size();
    }

    @Override
    public OwnBody body(int index) {
        if (index < 0 || index >= bodyCount()) {
            throw new IllegalArgumentException("index: " + index + " is not that of a body; there are " + bodyCount());
        }
        return bodies().get(index);
    }

    @Override
    public @Nullable OwnBody launch(BodyKind kind, double x, double y, double velocityX, double velocityY) {
        act("launch");
        RuleStore declared = own("kind", kind);
        int atX = Units.distance(position("x", x));
        int atY = Units.distance(position("y", y));
        int stepX = perStep("velocityX", velocityX);
        int stepY = perStep("velocityY", velocityY);
        if (!RuleBodies.isInField(world.grid(), atX, atY) || bodyCount() >= Limits.PER_ROUND) {
            return null;
        }
        FreeBody body = bodies().add();
        body.serial = ++world.serial;
        RuleBodies.setKind(body, declared);
        body.launchedBy = concerned.seat;
        body.flown = 0;
        body.stepX = stepX;
        body.stepY = stepY;
        body.putAt(atX, atY);
        return body;
    }

    @Override
    public void setVelocity(OwnBody body, double velocityX, double velocityY) {
        act("setVelocity");
        FreeBody own = own(body);
        int stepX = perStep("velocityX", velocityX);
        own.stepY = perStep("velocityY", velocityY);
        own.stepX = stepX;
    }

    @Override
    public boolean put(OwnBody body, double x, double y) {
        act("put");
        FreeBody own = own(body);
        int toX = Units.distance(position("x", x));
        int toY = Units.distance(position("y", y));
        boolean fits = RuleBodies.isInField(world.grid(), toX, toY);
        if (fits) {
            own.putAt(toX, toY);
        }
        return fits;
    }

    @Override
    public void remove(OwnBody body) {
        act("remove");
        FreeBody own = own(body);
        bodies().remove(own);
    }

    private FreeBodies bodies() {
        return Objects.requireNonNull(rule().bodies).in(world);
    }

    private long[] values(ArrayVariable array, int index) {
        long[] values = own("array", array).table().values(world);
        if (index < 0 || index >= values.length) {
            throw new IllegalArgumentException("index: " + index + " is outside the array " + array
                    + ", which runs from 0 to " + (values.length - 1));
        }
        return values;
    }

    private RuleStore own(String argument, Object handle) {
        if (handle instanceof RuleStore store && store.owner == rule()) {
            return store;
        }
        throw notDeclared(argument, handle);
    }

    private FreeBody own(OwnBody body) {
        if (body instanceof FreeBody free && bodyCount() > 0 && bodies().holds(free)) {
            return free;
        }
        throw new IllegalArgumentException(
                "body: it is not one that this hook was given; keep no body from one hook to the next");
    }

    /** Rounds towards neither side, so that left and right play alike. */
    private static int perStep(String name, double cellsPerSecond) {
        return (int) Math.rint(inRange(name, cellsPerSecond, -TOP_VELOCITY, TOP_VELOCITY) * Units.CELL / Units.SECOND);
    }
}
