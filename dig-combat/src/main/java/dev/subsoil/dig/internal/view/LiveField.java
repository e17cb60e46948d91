package dev.subsoil.dig.internal.view;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.internal.field.ChangeLog;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The field of a running game. Changes are logged only once somebody asks, so that a search pays nothing for them. */
public final class LiveField extends FieldView {
    private World world;
    private @Nullable ChangeLog log;

    public LiveField(World world) {
        this.world = world;
    }

    /** Shows another field altogether. */
    public void replace(World next) {
        world = next;
        if (log != null) {
            log.replaceAll();
            earth().reportTo(log);
        }
    }

    /** Shows another moment of the same game. Within one round, only the cells that differ count as changed. */
    public void rewind(World earlier) {
        Earth shown = earth();
        if (log != null && earlier.field.ground == shown.ground) {
            world = earlier;
            earth().reportDifferenceFrom(shown, log);
        } else {
            replace(earlier);
        }
    }

    @Override
    public long revision() {
        return log().revision();
    }

    @Override
    public List<Cell> changedSince(long revision) {
        return log().since(revision, ground());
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
