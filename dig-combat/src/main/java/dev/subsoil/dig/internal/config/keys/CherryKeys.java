package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Containers.orBlank;
import static dev.subsoil.core.internal.schema.Shapes.DOUBLE;
import static dev.subsoil.core.internal.schema.Shapes.INT;
import static dev.subsoil.core.internal.schema.Shapes.NAME;
import static dev.subsoil.core.internal.schema.Shapes.TEXT;
import static dev.subsoil.dig.internal.config.keys.Bounds.DURATION;
import static dev.subsoil.dig.internal.config.keys.Bounds.POINTS;
import static dev.subsoil.dig.internal.config.keys.Bounds.POSITIVE_COUNT;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.CherryDef;
import dev.subsoil.dig.state.StreakState;

/** The keys of the items that score. */
public final class CherryKeys extends Struct<CherryDef> {
    public CherryKeys() {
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

    public static final class State extends Struct<StreakState> {
        public State() {
            super(StreakState.class);
        }

        @Override
        public StreakState blank() {
            return StreakState.builder().count(1).since(1).build();
        }

        @Override
        public StreakState visit(Keys keys, StreakState state) {
            return state.withCount(keys.required("count", INT, state.count()))
                    .withGroup(keys.required("group", orBlank(TEXT), state.group()))
                    .withSince(keys.required("since", DOUBLE, state.since()));
        }
    }
}
