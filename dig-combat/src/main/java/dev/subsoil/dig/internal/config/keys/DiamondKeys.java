package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.dig.internal.config.keys.Bounds.POINTS;
import static dev.subsoil.dig.internal.config.keys.Bounds.PROBABILITY;
import static dev.subsoil.dig.internal.config.keys.Bounds.ROUND;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.DiamondDef;

/** The keys of the diamond. */
final class DiamondKeys extends Struct<DiamondDef> {
    DiamondKeys() {
        super(DiamondDef.class);
    }

    @Override
    public DiamondDef blank() {
        return DiamondDef.builder().chance(1).fromRound(1).score(1).build();
    }

    @Override
    public DiamondDef visit(Keys keys, DiamondDef def) {
        return def.withChance(keys.required("chance", PROBABILITY, def.chance()))
                .withFromRound(keys.required("fromRound", ROUND, def.fromRound()))
                .withScore(keys.required("score", POINTS, def.score()));
    }
}
