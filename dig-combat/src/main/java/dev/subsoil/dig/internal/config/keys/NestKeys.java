package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.CELL;
import static dev.subsoil.dig.internal.config.keys.Bounds.COUNT;
import static dev.subsoil.dig.internal.config.keys.Bounds.DURATION;
import static dev.subsoil.dig.internal.config.keys.Bounds.ENEMY_KIND;
import static dev.subsoil.dig.internal.config.keys.Bounds.OBJECT_KIND;
import static dev.subsoil.dig.internal.config.keys.Bounds.POINTS;
import static dev.subsoil.dig.internal.config.keys.Bounds.POSITIVE_COUNT;
import static dev.subsoil.dig.internal.config.keys.Bounds.manyOf;
import static dev.subsoil.dig.internal.config.keys.Bounds.table;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.NestDef;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.config.SummonDef;
import dev.subsoil.dig.internal.field.Limits;

/** The keys of the nest. */
final class NestKeys extends Struct<NestDef> {
    NestKeys() {
        super(NestDef.class);
    }

    @Override
    public NestDef blank() {
        return NestDef.builder().interval(1).kind("").build();
    }

    @Override
    public NestDef visit(Keys keys, NestDef def) {
        return def.withInterval(keys.required("interval", DURATION, def.interval()))
                .withKind(keys.required("kind", ENEMY_KIND, def.kind()))
                .withFoodScores(keys.required("foodScores", table(POINTS), def.foodScores()))
                .withSummons(keys.defaulted("summons", manyOf(new Summon()), def.summons()))
                .withFreezeSeconds(keys.defaulted("freezeSeconds", DURATION, def.freezeSeconds()))
                .withLeaves(keys.optional("leaves", OBJECT_KIND, def.leaves()));
    }

    @Override
    protected void relate(NestDef def, Place at) {
        long summoned = 0;
        for (SummonDef summon : def.summons()) {
            summoned += summon.count();
        }
        if (def.summons().size() > 1 && summoned > Limits.PER_ROUND) {
            at.key("summons").problem(summoned + " monsters in all are over the limit of " + Limits.PER_ROUND);
        }
    }

    /** Takes the round with all that it draws listed, and as it was written. */
    static void checkRound(DigCombatConfig config, DigRound round, DigRound written, MapCells places) {
        if (!round.nest().isPresent()) {
            return;
        }
        Cell cell = round.nest().get().at();
        boolean listed = written.nest().isPresent();
        places.vacant(listed ? places.key("nest").key("at") : places.drawnAt(cell), cell);
        if (!config.nest().isPresent()) {
            (listed ? places.key("nest") : places.drawnAt(cell))
                    .problem("this round has a nest, but the config has no \"nest\" to say what comes out of it");
        }
    }

    private static final class Summon extends Struct<SummonDef> {
        Summon() {
            super(SummonDef.class);
        }

        @Override
        public SummonDef blank() {
            return SummonDef.builder().kind("").count(1).build();
        }

        @Override
        public SummonDef visit(Keys keys, SummonDef summon) {
            return summon.withKind(keys.required("kind", ENEMY_KIND, summon.kind()))
                    .withCount(keys.required("count", COUNT, summon.count()));
        }
    }

    static final class Spawn extends Struct<NestSpawn> {
        Spawn() {
            super(NestSpawn.class);
        }

        @Override
        public NestSpawn blank() {
            return NestSpawn.builder().at(Cell.of(0, 0)).count(1).build();
        }

        @Override
        public NestSpawn visit(Keys keys, NestSpawn spawn) {
            return spawn.withAt(keys.required("at", CELL, spawn.at()))
                    .withCount(keys.required("count", POSITIVE_COUNT, spawn.count()));
        }
    }
}
