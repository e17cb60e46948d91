package dev.subsoil.dig.internal.json;

import static dev.subsoil.core.internal.json.Codecs.CELL;
import static dev.subsoil.core.internal.json.Codecs.DIRECTION;
import static dev.subsoil.core.internal.json.Codecs.DOUBLE;
import static dev.subsoil.core.internal.json.Codecs.INT;
import static dev.subsoil.core.internal.json.Codecs.STRING;
import static dev.subsoil.core.internal.json.Codecs.listOf;
import static dev.subsoil.core.internal.json.Codecs.mapOf;

import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.ObjectCodec;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.TunnelSpec;
import dev.subsoil.dig.field.Terrain;

/** The JSON of the earth and of a round's layout. */
final class RoundCodecs {
    private static final Codec<Terrain> TERRAIN = Codecs.enumOf(Terrain.values(), "a terrain");

    static final Codec<FieldDef> FIELD = ObjectCodec.of(FieldDef::builder, FieldDef.Builder::build)
            .defaulted("subdivisions", INT, FieldDef::subdivisions, FieldDef.Builder::subdivisions)
            .doc("Sub-cells along each side of a cell, 3 to 16. The default is 8.")
            .defaulted("tunnelWidth", DOUBLE, FieldDef::tunnelWidth, FieldDef.Builder::tunnelWidth)
            .doc("The width of a tunnel as a fraction of a cell. It is rounded to leave a wall of whole"
                    + " sub-cells, at least one, on each side. The default is 0.75.")
            .defaulted("strata", listOf(INT), FieldDef::strata, FieldDef.Builder::strata)
            .doc("The top row of each layer of earth, in rising order. With none, all earth is one layer.")
            .defaulted("legend", mapOf(TERRAIN), FieldDef::legend, FieldDef.Builder::legend)
            .doc("Map characters and their terrain, on top of # for earth, . for tunnel, ~ for sky and X"
                    + " for bedrock.");

    static final Codec<TunnelSpec> TUNNEL_SPEC = ObjectCodec.of(TunnelSpec::builder, TunnelSpec.Builder::build)
            .required("from", CELL, TunnelSpec::from, TunnelSpec.Builder::from)
            .doc("One end, which is included.")
            .required("to", CELL, TunnelSpec::to, TunnelSpec.Builder::to)
            .doc("The other end, in the same row or column, which is included.");

    static final Codec<EnemySpawn> ENEMY_SPAWN = ObjectCodec.of(EnemySpawn::builder, EnemySpawn.Builder::build)
            .required("kind", STRING, EnemySpawn::kind, EnemySpawn.Builder::kind)
            .doc("A key of the config's enemies.")
            .required("at", CELL, EnemySpawn::at, EnemySpawn.Builder::at)
            .doc("An open cell to stand in.")
            .optional("direction", DIRECTION, EnemySpawn::direction, EnemySpawn.Builder::direction)
            .doc("The way it faces. Without one it faces along its tunnel.");

    static final Codec<ObjectSpawn> OBJECT_SPAWN = ObjectCodec.of(ObjectSpawn::builder, ObjectSpawn.Builder::build)
            .required("kind", STRING, ObjectSpawn::kind, ObjectSpawn.Builder::kind)
            .doc("A key of the config's objectKinds.")
            .required("at", CELL, ObjectSpawn::at, ObjectSpawn.Builder::at)
            .doc("Its cell.");

    static final Codec<ItemSpawn> ITEM_SPAWN = ObjectCodec.of(ItemSpawn::builder, ItemSpawn.Builder::build)
            .required("kind", STRING, ItemSpawn::kind, ItemSpawn.Builder::kind)
            .doc("Any name. Only the kind that the config's cherries name is worth points.")
            .required("at", CELL, ItemSpawn::at, ItemSpawn.Builder::at)
            .doc("Its cell.")
            .optional("group", STRING, ItemSpawn::group, ItemSpawn.Builder::group)
            .doc("A label that the items of one streak share.");

    static final Codec<NestSpawn> NEST_SPAWN = ObjectCodec.of(NestSpawn::builder, NestSpawn.Builder::build)
            .required("at", CELL, NestSpawn::at, NestSpawn.Builder::at)
            .doc("The cell that monsters come out of.")
            .required("count", INT, NestSpawn::count, NestSpawn.Builder::count)
            .doc("How many come out.");

    static final Codec<DigRound> ROUND = ObjectCodec.of(DigRound::builder, DigRound.Builder::build)
            .required("map", listOf(STRING), DigRound::map, DigRound.Builder::map)
            .doc("One string a row, top first, with one character of the legend a cell. Open neighbours are joined.")
            .defaulted("tunnels", listOf(TUNNEL_SPEC), DigRound::tunnels, DigRound.Builder::tunnels)
            .doc("Tunnels to dig into the map.")
            .defaulted("enemies", listOf(ENEMY_SPAWN), DigRound::enemies, DigRound.Builder::enemies)
            .doc("Who is waiting. A difficulty that caps their number keeps the first ones.")
            .defaulted("objects", listOf(OBJECT_SPAWN), DigRound::objects, DigRound.Builder::objects)
            .doc("What can fall.")
            .defaulted("items", listOf(ITEM_SPAWN), DigRound::items, DigRound.Builder::items)
            .doc("What can be picked up.")
            .optional("player", CELL, DigRound::player, DigRound.Builder::player)
            .doc("Where the player begins, in place of the config's player.start.")
            .defaulted("intro", listOf(CELL), DigRound::intro, DigRound.Builder::intro)
            .doc("Corners of a path that the player digs unaided before play. Each shares a row or a column"
                    + " with the next, and the last with the start.")
            .optional("nest", NEST_SPAWN, DigRound::nest, DigRound.Builder::nest)
            .doc("A nest, which the config's nest describes.")
            .defaulted("palette", INT, DigRound::palette, DigRound.Builder::palette)
            .doc("A number for the renderer to choose colours by. The rules ignore it. The default is 0.");

    private RoundCodecs() {}
}
