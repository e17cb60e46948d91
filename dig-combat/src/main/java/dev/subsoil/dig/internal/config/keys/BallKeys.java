package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.dig.internal.config.keys.Bounds.DISTANCE;
import static dev.subsoil.dig.internal.config.keys.Bounds.POINTS;
import static dev.subsoil.dig.internal.config.keys.Bounds.SPEED;
import static dev.subsoil.dig.internal.config.keys.Bounds.TIME;
import static dev.subsoil.dig.internal.config.keys.Bounds.table;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.BallDef;

/** The keys of the ball. */
final class BallKeys extends Struct<BallDef> {
    BallKeys() {
        super(BallDef.class);
    }

    @Override
    public BallDef blank() {
        return BallDef.builder().speed(1).hitRadius(1).catchRadius(1).build();
    }

    @Override
    public BallDef visit(Keys keys, BallDef def) {
        return def.withSpeed(keys.required("speed", SPEED, def.speed()))
                .withRecharge(keys.required("recharge", table(TIME), def.recharge()))
                .withHitRadius(keys.required("hitRadius", DISTANCE, def.hitRadius()))
                .withCatchRadius(keys.required("catchRadius", DISTANCE, def.catchRadius()))
                .withScore(keys.optional("score", POINTS, def.score()));
    }
}
