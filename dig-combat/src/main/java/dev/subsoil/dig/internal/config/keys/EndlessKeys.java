package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Containers.mapOf;
import static dev.subsoil.core.internal.schema.Shapes.FLAG;
import static dev.subsoil.core.internal.schema.Shapes.number;
import static dev.subsoil.core.internal.schema.Shapes.whole;
import static dev.subsoil.dig.internal.config.keys.Bounds.COUNT;
import static dev.subsoil.dig.internal.config.keys.Bounds.ENEMY_KIND;
import static dev.subsoil.dig.internal.config.keys.Bounds.OBJECT_KIND;
import static dev.subsoil.dig.internal.config.keys.Bounds.kinds;
import static dev.subsoil.dig.internal.config.keys.Bounds.manyOf;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.EndlessDef;
import dev.subsoil.dig.config.Growth;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.config.rounds.Endless;
import dev.subsoil.dig.internal.config.rounds.Layouts;
import dev.subsoil.dig.internal.config.rounds.Plot;
import dev.subsoil.dig.internal.field.Limits;
import java.util.Map;

/** The keys of generated rounds. */
public final class EndlessKeys extends Struct<EndlessDef> {
    private static final Shape<Integer> SIDE = whole(Plot.SMALLEST_SIDE, Plot.LARGEST_SIDE);

    EndlessKeys() {
        super(EndlessDef.class);
    }

    @Override
    public EndlessDef blank() {
        return EndlessDef.builder().cols(1).rows(1).build();
    }

    @Override
    public EndlessDef visit(Keys keys, EndlessDef def) {
        return def.withCols(keys.required("cols", SIDE, def.cols()))
                .withRows(keys.required("rows", SIDE, def.rows()))
                .withEnemies(keys.whenUsed("enemies", mapOf(ENEMY_KIND, new Count(), Limits.KINDS), def.enemies()))
                .withObjects(keys.whenUsed("objects", mapOf(OBJECT_KIND, new Count(), Limits.KINDS), def.objects()))
                .withItems(keys.whenUsed("items", kinds(new Count()), def.items()))
                .withTunnelLength(keys.whenUsed("tunnelLength", whole(1, Plot.LARGEST_SIDE), def.tunnelLength()))
                .withSurface(keys.whenUsed("surface", FLAG, def.surface()))
                .withClearWhen(keys.whenUsed("clearWhen", manyOf(RoundKeys.GOAL), def.clearWhen()));
    }

    @Override
    protected void relate(EndlessDef def, Place at) {
        long things = most(def.enemies()) + most(def.objects()) + most(def.items());
        if (at.isSound() && things > Endless.room(def)) {
            at.problem("its rounds grow to " + things + " enemies, objects and items, but " + def.cols() + " x "
                    + def.rows() + " has room for " + Endless.room(def)
                    + "; lower a \"most\", or make the field larger");
        }
    }

    /** Checks what generated rounds need from the rest of a config. */
    public static void checkIn(DigCombatConfig config, EndlessDef def, Place root) {
        Place at = root.key("endless");
        if (at.key("rows").isSound()) {
            FeatureKeys.checkRows(config, def.rows(), at, root);
        }
        FeatureKeys.checkGoals(def.clearWhen(), config, at.key("clearWhen"));
        if (Layouts.terrain(config.field(), '#') != Terrain.EARTH
                || Layouts.terrain(config.field(), '~') != Terrain.SKY) {
            at.problem(
                    "generated maps are drawn with # for earth and ~ for sky, and the field gives one of those another meaning");
        }
    }

    private static long most(Map<String, Growth> population) {
        long most = 0;
        for (Growth growth : population.values()) {
            most += growth.most();
        }
        return most;
    }

    private static final class Count extends Struct<Growth> {
        Count() {
            super(Growth.class);
        }

        @Override
        public Growth blank() {
            return Growth.builder().start(1).most(1).build();
        }

        @Override
        public Growth visit(Keys keys, Growth growth) {
            return growth.withStart(keys.required("start", COUNT, growth.start()))
                    .withPerRound(keys.whenUsed("perRound", number(0, Limits.PER_ROUND), growth.perRound()))
                    .withMost(keys.required("most", COUNT, growth.most()));
        }

        @Override
        protected void relate(Growth growth, Place at) {
            if (at.isSound() && growth.start() > growth.most()) {
                at.key("most").problem(growth.most() + " is less than the " + growth.start() + " that it starts from");
            }
        }
    }
}
