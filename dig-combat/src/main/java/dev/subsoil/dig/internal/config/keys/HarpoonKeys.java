package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.whole;
import static dev.subsoil.dig.internal.config.keys.Bounds.DISTANCE;
import static dev.subsoil.dig.internal.config.keys.Bounds.DURATION;
import static dev.subsoil.dig.internal.config.keys.Bounds.SPEED;
import static dev.subsoil.dig.internal.config.keys.Bounds.TIME;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.HarpoonDef;

/** The keys of the harpoon. */
final class HarpoonKeys extends Struct<HarpoonDef> {
    HarpoonKeys() {
        super(HarpoonDef.class);
    }

    @Override
    public HarpoonDef blank() {
        return HarpoonDef.builder()
                .range(1)
                .speed(1)
                .pumps(1)
                .pumpInterval(1)
                .holdInterval(1)
                .deflateSeconds(1)
                .releaseSeconds(1)
                .recoverSeconds(1)
                .popSeconds(1)
                .build();
    }

    @Override
    public HarpoonDef visit(Keys keys, HarpoonDef def) {
        return def.withRange(keys.required("range", DISTANCE, def.range()))
                .withSpeed(keys.required("speed", SPEED, def.speed()))
                .withPumps(keys.required("pumps", whole(1, 100), def.pumps()))
                .withPumpInterval(keys.required("pumpInterval", TIME, def.pumpInterval()))
                .withHoldInterval(keys.required("holdInterval", DURATION, def.holdInterval()))
                .withDeflateSeconds(keys.required("deflateSeconds", DURATION, def.deflateSeconds()))
                .withReleaseSeconds(keys.required("releaseSeconds", DURATION, def.releaseSeconds()))
                .withRecoverSeconds(keys.required("recoverSeconds", TIME, def.recoverSeconds()))
                .withPopSeconds(keys.required("popSeconds", TIME, def.popSeconds()));
    }
}
