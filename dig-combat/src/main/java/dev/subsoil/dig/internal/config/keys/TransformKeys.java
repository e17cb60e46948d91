package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.dig.internal.config.keys.Bounds.DURATION;
import static dev.subsoil.dig.internal.config.keys.Bounds.ENEMY_KIND;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.config.TransformDef;

/** The keys of an enemy's other form. */
final class TransformKeys extends Struct<TransformDef> {
    TransformKeys() {
        super(TransformDef.class);
    }

    @Override
    public TransformDef blank() {
        return TransformDef.builder().into("").every(Range.of(1, 1)).seconds(1).build();
    }

    @Override
    public TransformDef visit(Keys keys, TransformDef def) {
        return def.withInto(keys.required("into", ENEMY_KIND, def.into()))
                .withEvery(keys.required("every", new RangeKeys(), def.every()))
                .withSeconds(keys.required("seconds", DURATION, def.seconds()));
    }
}
