package dev.subsoil.dig.internal.view;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.field.ExcavationSnapshot;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.field.ChangeLog;
import dev.subsoil.dig.internal.world.World;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The field of a world that will never change. */
public final class FrozenField extends FieldView implements ExcavationSnapshot {
    private final Features features;
    private final World world;

    public FrozenField(Features features, World world) {
        this.features = features;
        this.world = world;
    }

    @Override
    public long revision() {
        return firstRevision();
    }

    @Override
    public List<Cell> changedSince(long revision) {
        return new ChangeLog(firstRevision()).since(revision, grid());
    }

    @Override
    Features features() {
        return features;
    }

    @Override
    World world() {
        return world;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof FrozenField that
                && earth().isDugLike(that.earth())
                && toText().equals(that.toText())
                && IntStream.range(0, grid().size())
                        .mapToObj(grid()::at)
                        .allMatch(cell -> earthKind(cell).equals(that.earthKind(cell)))
                && objects().equals(that.objects())
                && items().equals(that.items());
    }

    @Override
    public int hashCode() {
        return toText().hashCode();
    }
}
