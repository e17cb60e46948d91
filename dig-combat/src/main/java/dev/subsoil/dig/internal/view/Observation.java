package dev.subsoil.dig.internal.view;

import static dev.subsoil.dig.internal.field.Units.CELL;
import static dev.subsoil.dig.internal.field.Units.HALF_CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.ObjectPhase;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.ObjectBody;
import dev.subsoil.dig.internal.world.Enemy;
import dev.subsoil.dig.internal.world.Feature;
import dev.subsoil.dig.internal.world.Items;
import dev.subsoil.dig.internal.world.Planes;
import dev.subsoil.dig.internal.world.Player;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes one world as planes of zeros and ones. The planes that seldom change are kept, and only copied out. */
public final class Observation implements Planes {
    private static final List<String> FIXED_PLANES =
            List.of("earth", "bedrock", "wall-right", "wall-down", "items", "player", "weapon", "flames", "objects");
    private static final List<String> OTHER_SEATS_PLANES = List.of("other-players", "other-weapons");
    private static final int EARTH = 0;
    private static final int BEDROCK = 1;
    private static final int WALL_RIGHT = 2;
    private static final int WALL_DOWN = 3;
    private static final int ITEMS = 4;
    private static final int PLAYER = 5;
    private static final int WEAPON = 6;
    private static final int FLAMES = 7;
    private static final int OBJECTS = 8;
    private static final int FIRST_ENEMY = 9;

    private final Features features;
    private final World world;
    private final KindPlanes kinds;

    /** The planes before the player's. */
    private byte[] kept = new byte[0];

    private long keptLinks = -1;
    private @Nullable Grid keptGrid;
    private @Nullable Items keptItems;

    // Where the present call writes.
    private byte[] target = kept;
    private int start;
    private int seat;

    public Observation(Features features, World world) {
        this.features = features;
        this.world = world;
        kinds = new KindPlanes(features, world);
    }

    public List<String> planes() {
        Setup setup = world.setup;
        List<String> names = new ArrayList<>(FIXED_PLANES);
        setup.kindNames.forEach(kind -> names.add("enemy:" + kind));
        if (setup.severalSeats) {
            names.addAll(OTHER_SEATS_PLANES);
        }
        names.addAll(kinds.names);
        return Collections.unmodifiableList(names);
    }

    public int size() {
        return (firstKindPlane() + kinds.names.size()) * world.grid().size();
    }

    private int firstKindPlane() {
        return afterEnemies(world) + (world.setup.severalSeats ? OTHER_SEATS_PLANES.size() : 0);
    }

    private static int afterEnemies(World world) {
        return FIRST_ENEMY + world.setup.kinds.size();
    }

    public void write(int observer, byte[] into, int offset) {
        int cells = world.grid().size();
        refreshKeptPlanes(cells);
        System.arraycopy(kept, 0, into, offset, kept.length);
        Arrays.fill(into, offset + kept.length, offset + size(), (byte) 0);
        kinds.write(world.players[observer], into, offset + firstKindPlane() * cells);
        target = into;
        start = offset;
        seat = observer;
        for (Player player : world.players) {
            if (!player.away) {
                into[offset + (player.seat == seat ? PLAYER : afterEnemies(world)) * cells + world.cellOf(player)] = 1;
            }
        }
        for (int i = 0; i < world.enemies.size(); i++) {
            Enemy enemy = world.enemies.get(i);
            if (enemy.inPlay()) {
                into[offset + (FIRST_ENEMY + enemy.kind.index) * cells + world.cellOf(enemy)] = 1;
            }
        }
        for (int i = 0; i < world.objects.size(); i++) {
            ObjectBody object = world.objects.get(i);
            into[
                    offset
                            + OBJECTS * cells
                            + (object.phase == ObjectPhase.RESTING ? object.cell : world.cellOf(object))] = 1;
        }
        for (int i = 0; i < features.observed.size(); i++) {
            features.observed.get(i).observe(world, this);
        }
        for (int i = 0; i < features.prizes.size(); i++) {
            markItem(features.prizes.get(i).prizeCell(world));
        }
    }

    private void refreshKeptPlanes(int cells) {
        Grid grid = world.grid();
        if (grid != keptGrid) {
            kept = kept.length == PLAYER * cells ? kept : new byte[PLAYER * cells];
            for (int cell = 0; cell < cells; cell++) {
                kept[BEDROCK * cells + cell] = (byte) (grid.isBedrock(cell) ? 1 : 0);
            }
            keptGrid = grid;
            keptItems = null;
        }
        if (world.earth.linkChanges() != keptLinks) {
            keptLinks = world.earth.linkChanges();
            keepEarth(cells);
        }
        if (world.items != keptItems) {
            keptItems = world.items;
            keepItems(cells);
        }
    }

    private void keepEarth(int cells) {
        Earth earth = world.earth;
        for (int cell = 0; cell < cells; cell++) {
            int missing = ~earth.joins(cell);
            kept[EARTH * cells + cell] = (byte) (earth.isOpen(cell) ? 0 : 1 - kept[BEDROCK * cells + cell]);
            kept[WALL_RIGHT * cells + cell] = (byte) (missing >> Direction.RIGHT.ordinal() & 1);
            kept[WALL_DOWN * cells + cell] = (byte) (missing >> Direction.DOWN.ordinal() & 1);
        }
    }

    private void keepItems(int cells) {
        Items items = world.items;
        Arrays.fill(kept, ITEMS * cells, (ITEMS + 1) * cells, (byte) 0);
        for (int i = items.taken.nextClearBit(0); i < items.listed.size(); i = items.taken.nextClearBit(i + 1)) {
            kept[ITEMS * cells + world.grid().cell(items.listed.get(i).at())] = 1;
        }
        for (int i = 0; i < items.placed.size(); i++) {
            kept[ITEMS * cells + world.grid().cell(items.placed.get(i).at())] = 1;
        }
    }

    private void markItem(int cell) {
        if (cell != Feature.Prize.NOWHERE) {
            target[start + ITEMS * world.grid().size() + cell] = 1;
        }
    }

    @Override
    public void markFlame(int x, int y) {
        mark(FLAMES, x, y);
    }

    @Override
    public void markWeapon(Player owner, int x, int y) {
        mark(owner.seat == seat ? WEAPON : afterEnemies(world) + 1, x, y);
    }

    private void mark(int plane, int x, int y) {
        Grid grid = world.grid();
        int col = Math.floorDiv(x + HALF_CELL, CELL);
        int row = Math.floorDiv(y + HALF_CELL, CELL);
        if (grid.contains(col, row)) {
            target[start + plane * grid.size() + grid.cell(col, row)] = 1;
        }
    }
}
