package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.CELL;
import static dev.subsoil.core.internal.schema.Shapes.NAME;
import static dev.subsoil.dig.internal.config.keys.Bounds.DURATION;
import static dev.subsoil.dig.internal.config.keys.Bounds.POINTS;
import static dev.subsoil.dig.internal.config.keys.Bounds.POSITIVE_COUNT;
import static dev.subsoil.dig.internal.config.keys.Bounds.TIME;
import static dev.subsoil.dig.internal.config.keys.Bounds.table;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.VegetableDef;
import dev.subsoil.dig.config.VegetableEntry;

/** The keys of the bonus item. */
final class VegetableKeys extends Struct<VegetableDef> {
    VegetableKeys() {
        super(VegetableDef.class);
    }

    @Override
    public VegetableDef blank() {
        return VegetableDef.builder()
                .afterObjects(1)
                .at(Cell.of(0, 0))
                .delay(1)
                .seconds(1)
                .build();
    }

    @Override
    public VegetableDef visit(Keys keys, VegetableDef def) {
        return def.withAfterObjects(keys.required("afterObjects", POSITIVE_COUNT, def.afterObjects()))
                .withAt(keys.required("at", CELL, def.at()))
                .withDelay(keys.required("delay", TIME, def.delay()))
                .withSeconds(keys.required("seconds", DURATION, def.seconds()))
                .withTable(keys.required("table", table(new Entry()), def.table()));
    }

    static void checkRound(DigCombatConfig config, DigRound round, MapCells places) {
        if (config.vegetable().isPresent()) {
            places.ownOrShared(
                    "vegetableAt",
                    round.vegetableAt(),
                    "vegetable",
                    "at",
                    config.vegetable().get().at());
        }
    }

    private static final class Entry extends Struct<VegetableEntry> {
        Entry() {
            super(VegetableEntry.class);
        }

        @Override
        public VegetableEntry blank() {
            return VegetableEntry.builder().kind("").score(1).build();
        }

        @Override
        public VegetableEntry visit(Keys keys, VegetableEntry entry) {
            return entry.withKind(keys.required("kind", NAME, entry.kind()))
                    .withScore(keys.required("score", POINTS, entry.score()));
        }
    }
}
