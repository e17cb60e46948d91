package dev.subsoil.dig.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.immutables.value.Value;

/** The layout of one round. */
@Value.Immutable
@HasShape
abstract class AbstractDigRound {
    final Opaque opaque = Opaque.FIELDS;

    /** One string a row, top first, with one character a cell: a terrain, or one of the field's symbols. Open neighbours are joined. */
    public abstract List<String> map();

    /** Tunnels to dig into the map. */
    public abstract List<TunnelSpec> tunnels();

    /** Who is waiting. A difficulty that caps their number keeps the first ones, and those that the map draws come after these. */
    public abstract List<EnemySpawn> enemies();

    /** What can fall. */
    public abstract List<ObjectSpawn> objects();

    /** What can be picked up. */
    public abstract List<ItemSpawn> items();

    /** Where the player begins, in place of the config's player.start. */
    public abstract Optional<Cell> player();

    /** Where seats 1, 2 and 3 begin. A seat that has no cell here begins in a safe one near seat 0. */
    public abstract List<Cell> otherPlayers();

    /** Corners of a path that the player digs unaided before play. Each shares a row or a column with the next, and the last with the start. */
    public abstract List<Cell> intro();

    /** A nest, which the config's nest describes. */
    public abstract Optional<NestSpawn> nest();

    /** A number for the renderer to choose colours by. The rules ignore it. */
    @Value.Default
    public int palette() {
        return 0;
    }

    /** The round's title, for the host. It never decides play. */
    public abstract Optional<String> name();

    /** Anything else that the host wants to keep with the round, such as its music. It never decides play. */
    @Value.Default
    public Settings properties() {
        return Settings.NONE;
    }

    /** Seconds of play in one life, in place of the config's timeLimit. */
    public abstract Optional<Double> timeLimit();

    /** What wins this round, in place of the config's clearWhen. With none, that one holds. */
    public abstract List<ClearCondition> clearWhen();

    /** Where the bonus item shows, in place of the config's vegetable.at. */
    public abstract Optional<Cell> vegetableAt();

    /** Where letter carriers come out, in place of the config's extra.spawn. */
    public abstract Optional<Cell> carrierAt();

    /** Cells of bedrock that an item opens. */
    public abstract List<GateSpawn> gates();

    /** Settings for the host's rules in this round alone, by the id of each. They take the place of the config's, key by key. */
    public abstract Map<String, Settings> extensions();
}
