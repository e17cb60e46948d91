package dev.subsoil.dig.internal.view;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.field.ChangeLog;
import dev.subsoil.dig.internal.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The field of a running game. Changes are logged only once somebody asks, so that a search pays nothing for them. */
public final class LiveField extends FieldView {
    private Features features;
    private World world;
    private @Nullable ChangeLog log;

    public LiveField(Features features, World world) {
        this.features = features;
        this.world = world;
    }

    /** Shows another field altogether. */
    public void replace(Features nextFeatures, World next) {
        features = nextFeatures;
        world = next;
        if (log != null) {
            log.replaceAll();
            earth().reportTo(log);
        }
    }

    @Override
    public long revision() {
        return log().revision();
    }

    @Override
    public List<Cell> changedSince(long revision) {
        return log().since(revision, grid());
    }

    @Override
    Features features() {
        return features;
    }

    @Override
    World world() {
        return world;
    }

    private ChangeLog log() {
        if (log == null) {
            log = new ChangeLog(firstRevision());
            earth().reportTo(log);
        }
        return log;
    }
}
