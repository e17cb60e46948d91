package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.NAME;
import static dev.subsoil.dig.internal.config.keys.Bounds.DURATION;
import static dev.subsoil.dig.internal.config.keys.Bounds.POINTS;
import static dev.subsoil.dig.internal.config.keys.Bounds.POSITIVE_COUNT;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.CherryDef;

/** The keys of the items that score. */
final class CherryKeys extends Struct<CherryDef> {
    CherryKeys() {
        super(CherryDef.class);
    }

    @Override
    public CherryDef blank() {
        return CherryDef.builder()
                .score(1)
                .streak(1)
                .streakBonus(1)
                .gapSeconds(1)
                .build();
    }

    @Override
    public CherryDef visit(Keys keys, CherryDef def) {
        return def.withKind(keys.defaulted("kind", NAME, def.kind()))
                .withScore(keys.required("score", POINTS, def.score()))
                .withStreak(keys.required("streak", POSITIVE_COUNT, def.streak()))
                .withStreakBonus(keys.required("streakBonus", POINTS, def.streakBonus()))
                .withGapSeconds(keys.required("gapSeconds", DURATION, def.gapSeconds()));
    }
}
