package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Containers.listOf;
import static dev.subsoil.core.internal.schema.Shapes.CELL;
import static dev.subsoil.core.internal.schema.Shapes.DIRECTION;
import static dev.subsoil.core.internal.schema.Shapes.INT;
import static dev.subsoil.core.internal.schema.Shapes.NAME;
import static dev.subsoil.core.internal.schema.Shapes.TEXT;
import static dev.subsoil.core.internal.schema.Shapes.choice;
import static dev.subsoil.dig.internal.config.keys.Bounds.ENEMY_KIND;
import static dev.subsoil.dig.internal.config.keys.Bounds.OBJECT_KIND;
import static dev.subsoil.dig.internal.config.keys.Bounds.manyOf;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.TunnelSpec;
import dev.subsoil.dig.internal.field.Limits;

/** The keys of one round's layout. {@link RoundCheck} sees that its things have their places. */
final class RoundKeys extends Struct<DigRound> {
    static final Shape<ClearCondition> GOAL = choice(ClearCondition.values(), "a way to clear a round");

    RoundKeys() {
        super(DigRound.class);
    }

    @Override
    public DigRound blank() {
        return DigRound.builder().build();
    }

    @Override
    public DigRound visit(Keys keys, DigRound round) {
        DigRound seen = round.withName(keys.optional("name", TEXT, round.name()))
                .withMap(keys.required("map", listOf(TEXT, 1, Limits.SIDE), round.map()))
                .withTunnels(keys.defaulted("tunnels", manyOf(new Tunnel()), round.tunnels()))
                .withEnemies(keys.defaulted("enemies", manyOf(new EnemyAt()), round.enemies()))
                .withObjects(keys.defaulted("objects", manyOf(new ObjectAt()), round.objects()))
                .withItems(keys.defaulted("items", manyOf(new ItemAt()), round.items()))
                .withPlayer(keys.optional("player", CELL, round.player()))
                .withOtherPlayers(
                        keys.whenUsed("otherPlayers", listOf(CELL, 0, Limits.SEATS - 1), round.otherPlayers()))
                .withIntro(keys.defaulted("intro", manyOf(CELL), round.intro()));
        seen = FeatureKeys.inRound(keys, seen);
        return seen.withClearWhen(keys.whenUsed("clearWhen", manyOf(GOAL), round.clearWhen()))
                .withPalette(keys.defaulted("palette", INT, round.palette()))
                .withProperties(keys.whenUsed("properties", new SettingsKeys(), round.properties()))
                .withExtensions(keys.whenUsed("extensions", Bounds.kinds(new SettingsKeys()), round.extensions()));
    }

    private static final class Tunnel extends Struct<TunnelSpec> {
        Tunnel() {
            super(TunnelSpec.class);
        }

        @Override
        public TunnelSpec blank() {
            return TunnelSpec.builder().from(Cell.of(0, 0)).to(Cell.of(0, 0)).build();
        }

        @Override
        public TunnelSpec visit(Keys keys, TunnelSpec tunnel) {
            return tunnel.withFrom(keys.required("from", CELL, tunnel.from()))
                    .withTo(keys.required("to", CELL, tunnel.to()));
        }
    }

    private static final class EnemyAt extends Struct<EnemySpawn> {
        EnemyAt() {
            super(EnemySpawn.class);
        }

        @Override
        public EnemySpawn blank() {
            return EnemySpawn.builder().kind("").at(Cell.of(0, 0)).build();
        }

        @Override
        public EnemySpawn visit(Keys keys, EnemySpawn enemy) {
            return enemy.withKind(keys.required("kind", ENEMY_KIND, enemy.kind()))
                    .withAt(keys.required("at", CELL, enemy.at()))
                    .withDirection(keys.optional("direction", DIRECTION, enemy.direction()));
        }
    }

    private static final class ObjectAt extends Struct<ObjectSpawn> {
        ObjectAt() {
            super(ObjectSpawn.class);
        }

        @Override
        public ObjectSpawn blank() {
            return ObjectSpawn.builder().kind("").at(Cell.of(0, 0)).build();
        }

        @Override
        public ObjectSpawn visit(Keys keys, ObjectSpawn object) {
            return object.withKind(keys.required("kind", OBJECT_KIND, object.kind()))
                    .withAt(keys.required("at", CELL, object.at()));
        }
    }

    private static final class ItemAt extends Struct<ItemSpawn> {
        ItemAt() {
            super(ItemSpawn.class);
        }

        @Override
        public ItemSpawn blank() {
            return ItemSpawn.builder().kind("").at(Cell.of(0, 0)).build();
        }

        @Override
        public ItemSpawn visit(Keys keys, ItemSpawn item) {
            return item.withKind(keys.required("kind", NAME, item.kind()))
                    .withAt(keys.required("at", CELL, item.at()))
                    .withGroup(keys.optional("group", TEXT, item.group()));
        }
    }
}
