package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.CELL;
import static dev.subsoil.core.internal.schema.Shapes.FLAG;
import static dev.subsoil.core.internal.schema.Shapes.whole;
import static dev.subsoil.dig.internal.config.keys.Bounds.DURATION;
import static dev.subsoil.dig.internal.config.keys.Bounds.ITEM_KIND;
import static dev.subsoil.dig.internal.config.keys.Bounds.POINTS;
import static dev.subsoil.dig.internal.config.keys.Bounds.POSITIVE_COUNT;
import static dev.subsoil.dig.internal.config.keys.Bounds.POSITIVE_FACTOR;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EffectDef;
import dev.subsoil.dig.config.GateSpawn;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.field.Limits;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The keys of one kind of item. */
final class ItemKeys extends Struct<ItemKindDef> {
    ItemKeys() {
        super(ItemKindDef.class);
    }

    @Override
    public ItemKindDef blank() {
        return ItemKindDef.builder().build();
    }

    @Override
    public ItemKindDef visit(Keys keys, ItemKindDef kind) {
        return kind.withScore(keys.whenUsed("score", POINTS, kind.score()))
                .withLives(keys.whenUsed("lives", whole(0, Limits.MOST_LIVES), kind.lives()))
                .withEffect(keys.optional("effect", new Effect(), kind.effect()))
                .withRequires(keys.optional("requires", ITEM_KIND, kind.requires()))
                .withRequiresCount(keys.whenUsed("requiresCount", POSITIVE_COUNT, kind.requiresCount()))
                .withClears(keys.whenUsed("clears", FLAG, kind.clears()));
    }

    @Override
    protected void relate(ItemKindDef kind, Place at) {
        if (kind.requiresCount() > 1 && !kind.requires().isPresent()) {
            at.key("requiresCount")
                    .problem("counts the items that \"requires\" names, and this kind has no \"requires\"");
        }
    }

    /** Reports each kind that is its own key, at once or by way of others. */
    static void checkAll(Map<String, ItemKindDef> kinds, Place at) {
        if (kinds.size() > Limits.KINDS) {
            return;
        }
        for (String name : new TreeSet<>(kinds.keySet())) {
            Set<String> keys = new LinkedHashSet<>();
            ItemKindDef kind = kinds.get(name);
            while (kind != null
                    && kind.requires().isPresent()
                    && keys.add(kind.requires().get())) {
                kind = kinds.get(kind.requires().get());
            }
            if (keys.contains(name)) {
                at.key(name)
                        .key("requires")
                        .problem("it can never be taken, since " + Words.quote(name)
                                + " is itself needed first; drop one \"requires\"");
            }
        }
    }

    static boolean hasExit(DigCombatConfig config) {
        for (ItemKindDef kind : config.itemKinds().values()) {
            if (kind.clears()) {
                return true;
            }
        }
        return false;
    }

    /** Takes the round with all that it draws listed, and as it was written. */
    static void checkRound(DigRound round, DigRound written, MapCells places) {
        Place[] taken = new Place[places.cols * places.rows];
        for (int i = 0; i < round.gates().size(); i++) {
            Cell cell = round.gates().get(i).at();
            Place entry = places.cellOf("gates", i, written.gates().size(), cell);
            if (!places.inside(entry, cell)) {
                continue;
            }
            if (places.terrain(cell) == Terrain.BEDROCK) {
                places.claim(entry, cell, taken);
            } else {
                entry.problem(cell + " is " + Words.of(places.terrain(cell)) + "; the map must draw a gate as bedrock");
            }
        }
    }

    private static final class Effect extends Struct<EffectDef> {
        Effect() {
            super(EffectDef.class);
        }

        @Override
        public EffectDef blank() {
            return EffectDef.builder().seconds(1).build();
        }

        @Override
        public EffectDef visit(Keys keys, EffectDef effect) {
            return effect.withSpeed(keys.whenUsed("speed", POSITIVE_FACTOR, effect.speed()))
                    .withShield(keys.whenUsed("shield", FLAG, effect.shield()))
                    .withSeconds(keys.required("seconds", DURATION, effect.seconds()));
        }
    }

    static final class Gate extends Struct<GateSpawn> {
        Gate() {
            super(GateSpawn.class);
        }

        @Override
        public GateSpawn blank() {
            return GateSpawn.builder().item("").at(Cell.of(0, 0)).build();
        }

        @Override
        public GateSpawn visit(Keys keys, GateSpawn gate) {
            return gate.withItem(keys.required("item", ITEM_KIND, gate.item()))
                    .withAt(keys.required("at", CELL, gate.at()));
        }
    }
}
