package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.FLAG;
import static dev.subsoil.dig.internal.config.keys.Bounds.DISTANCE;
import static dev.subsoil.dig.internal.config.keys.Bounds.DURATION;
import static dev.subsoil.dig.internal.config.keys.Bounds.TIME;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.config.Range;

/** The keys of an enemy's ranged attack. */
final class FireKeys extends Struct<FireDef> {
    FireKeys() {
        super(FireDef.class);
    }

    @Override
    public FireDef blank() {
        return FireDef.builder()
                .range(1)
                .windup(1)
                .seconds(1)
                .interval(Range.of(1, 1))
                .build();
    }

    @Override
    public FireDef visit(Keys keys, FireDef def) {
        return def.withRange(keys.required("range", DISTANCE, def.range()))
                .withWindup(keys.required("windup", TIME, def.windup()))
                .withSeconds(keys.required("seconds", DURATION, def.seconds()))
                .withInterval(keys.required("interval", new RangeKeys(), def.interval()))
                .withHorizontalOnly(keys.defaulted("horizontalOnly", FLAG, def.horizontalOnly()));
    }
}
