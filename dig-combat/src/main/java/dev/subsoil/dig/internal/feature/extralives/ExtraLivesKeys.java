package dev.subsoil.dig.internal.feature.extralives;

import static dev.subsoil.core.internal.keys.Shapes.longWhole;
import static dev.subsoil.dig.internal.keys.Bounds.POINTS;
import static dev.subsoil.dig.internal.keys.Bounds.manyOf;

import dev.subsoil.core.internal.keys.Check;
import dev.subsoil.core.internal.keys.Keys;
import dev.subsoil.core.internal.keys.Struct;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.keys.Bounds;

/** The keys of the scores that are worth a life. */
public final class ExtraLivesKeys extends Struct<ExtraLivesDef> {
    public ExtraLivesKeys() {
        super(ExtraLivesDef.class);
    }

    @Override
    public ExtraLivesDef blank() {
        return ExtraLivesDef.builder().build();
    }

    @Override
    public ExtraLivesDef visit(Keys keys, ExtraLivesDef def) {
        return def.withAt(keys.required("at", manyOf(longWhole(1, Limits.POINTS)), def.at()))
                .withEvery(keys.defaulted("every", POINTS, def.every()));
    }

    @Override
    protected void relate(ExtraLivesDef def, Check at) {
        Bounds.rising(def.at(), (double) Limits.POINTS, at.key("at"));
    }
}
