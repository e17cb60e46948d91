package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.longWhole;
import static dev.subsoil.dig.internal.config.keys.Bounds.POINTS;
import static dev.subsoil.dig.internal.config.keys.Bounds.manyOf;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.ExtraLivesDef;
import dev.subsoil.dig.internal.field.Limits;

/** The keys of the scores that are worth a life. */
final class ExtraLivesKeys extends Struct<ExtraLivesDef> {
    ExtraLivesKeys() {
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
    protected void relate(ExtraLivesDef def, Place at) {
        Bounds.rising(def.at(), (double) Limits.POINTS, at.key("at"));
    }
}
