package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.number;
import static dev.subsoil.dig.internal.config.keys.Bounds.POINTS;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.DigScoreDef;
import dev.subsoil.dig.internal.field.Limits;

/** The keys of the reward for digging. */
final class DigScoreKeys extends Struct<DigScoreDef> {
    DigScoreKeys() {
        super(DigScoreDef.class);
    }

    @Override
    public DigScoreDef blank() {
        return DigScoreDef.builder().points(1).per(1).build();
    }

    @Override
    public DigScoreDef visit(Keys keys, DigScoreDef def) {
        return def.withPoints(keys.required("points", POINTS, def.points()))
                .withPer(keys.required("per", number(Bounds.SMALLEST, Limits.SIDE * Limits.SIDE), def.per()));
    }
}
