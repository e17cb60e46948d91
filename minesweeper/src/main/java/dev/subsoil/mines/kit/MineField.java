package dev.subsoil.mines.kit;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.rules.Seeds;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

/**
 * A field of tiles that a program edits and plays as it likes. It is never won or lost: every method keeps working after
 * a mine is revealed, and mines can be planted in mid-game.
 *
 * <p>Coordinates count from 1, up to 40 across and 25 down, and anything beyond is refused with
 * {@link IllegalArgumentException}. Tiles within that range but outside the {@linkplain #drawField field} are inert:
 * methods leave them alone, and they are nobody's neighbours. A field is mutable and belongs to one thread.
 */
public final class MineField {
    private static final int MINE = 1;
    private static final int MARKED = 2;
    private static final int VISIBLE = 4;
    private static final int TRIGGERED = 8;
    private static final int CROSSED = 16;

    final Opaque opaque = Opaque.FIELDS;

    private final Rng rng;
    private TilePosition upperLeft = new TilePosition(1, 1);
    private Grid grid = new Grid(TilePosition.COLUMNS, TilePosition.ROWS);
    private int[] tiles = new int[grid.size()];

    private MineField(long seed) {
        this.rng = Rng.seeded(seed);
    }

    /** Returns a covered field of all 40 x 25 tiles, with no mines. Nobody can foresee what {@link #plantMines} does. */
    public static MineField create() {
        return new MineField(Seeds.draw());
    }

    /** Returns such a field on which a seed decides what {@link #plantMines} does. */
    public static MineField create(long seed) {
        return new MineField(seed);
    }

    /**
     * Starts afresh on the rectangle between two corner tiles, both included: covered, unmarked and with no mines.
     *
     * @throws IllegalArgumentException if the corners are the wrong way round
     */
    public void drawField(int left, int top, int right, int bottom) {
        TilePosition first = new TilePosition(left, top);
        TilePosition last = new TilePosition(right, bottom);
        if (right < left || bottom < top) {
            throw new IllegalArgumentException("field: " + last + " is left of or above " + first
                    + "; give the upper-left tile first, then the lower-right");
        }
        upperLeft = first;
        grid = new Grid(right - left + 1, bottom - top + 1);
        tiles = new int[grid.size()];
    }

    /** Returns the field's first tile. */
    public TilePosition upperLeft() {
        return upperLeft;
    }

    /** Returns the field's last tile. */
    public TilePosition lowerRight() {
        return position(grid.size() - 1);
    }

    /** Returns whether a tile is part of the field. It takes any coordinates. */
    public boolean contains(int x, int y) {
        return grid.contains(x - upperLeft.x(), y - upperLeft.y());
    }

    /** Returns the tile of the field that lies under a pixel, if one does. */
    public Optional<TilePosition> pixelToTile(PixelGrid screen, int x, int y) {
        return screen.pixelToTile(x, y).filter(tile -> contains(tile.x(), tile.y()));
    }

    /** Gives a tile a mine unless it has one. A revealed tile is covered again, and a marker stays. */
    public void plantMine(int x, int y) {
        at(x, y, this::plant);
    }

    /** Takes a tile's mine away, if it has one. A revealed mine turns into a number. */
    public void removeMine(int x, int y) {
        at(x, y, index -> tiles[index] &= ~(MINE | TRIGGERED));
    }

    /**
     * Plants a mine on each tile with a chance of one in {@code n}, adding to the mines that are there.
     *
     * @throws IllegalArgumentException if {@code n} is below 1
     */
    public void plantMines(int n) {
        if (n < 1) {
            throw new IllegalArgumentException("n: " + n + " is too small; a chance of one in n needs 1 or more");
        }
        for (int index = 0; index < tiles.length; index++) {
            if (rng.nextInt(n) == 0) {
                plant(index);
            }
        }
    }

    private void plant(int index) {
        if (!has(index, MINE)) {
            tiles[index] = (tiles[index] & MARKED) | MINE;
        }
    }

    /** Uncovers every safe tile that has no mine beside it, dropping any marker there, and no other tile. */
    public void showNulls() {
        for (int index = 0; index < tiles.length; index++) {
            if (!has(index, MINE) && around(index, MINE) == 0) {
                tiles[index] = VISIBLE;
            }
        }
    }

    /** Sets or clears the marker of a covered tile. */
    public void toggleMarker(int x, int y) {
        at(x, y, index -> {
            if (!has(index, VISIBLE)) {
                tiles[index] = (tiles[index] ^ MARKED) & ~CROSSED;
            }
        });
    }

    /**
     * Uncovers one tile, unless it is marked. Nothing spreads, and nothing protects the first tile.
     *
     * @return what the tile shows now, which is {@link Tile#TRIGGERED_MINE} if it held a mine
     */
    public Tile reveal(int x, int y) {
        at(x, y, this::uncover);
        return tile(x, y);
    }

    private void uncover(int index) {
        if (!has(index, MARKED | VISIBLE)) {
            tiles[index] |= has(index, MINE) ? VISIBLE | TRIGGERED : VISIBLE;
        }
    }

    /**
     * Acts on what single numbers prove, over and over until nothing is left to do. It goes by what the player sees and
     * takes markers to be right, so a wrong one can lead it on to a mine, where it stops.
     *
     * @return the mine that it uncovered, if it did
     */
    public Optional<TilePosition> autoProcess(AutoMode mode) {
        int[] neighbors = new int[Grid.MAX_NEIGHBORS];
        for (boolean changed = true; changed; ) {
            changed = false;
            for (int index = 0; index < tiles.length; index++) {
                int deduced = deduce(index, mode);
                int count = deduced == 0 ? 0 : grid.neighbors(index, neighbors);
                for (int i = 0; i < count; i++) {
                    int neighbor = neighbors[i];
                    if (has(neighbor, MARKED | VISIBLE)) {
                        continue;
                    }
                    changed = true;
                    if (deduced == MARKED) {
                        tiles[neighbor] |= MARKED;
                    } else {
                        uncover(neighbor);
                        if (has(neighbor, MINE)) {
                            return Optional.of(position(neighbor));
                        }
                    }
                }
            }
        }
        return Optional.empty();
    }

    /** Returns what a number's undecided neighbours should all become, {@code MARKED} or {@code VISIBLE}, or else 0. */
    private int deduce(int index, AutoMode mode) {
        if (!has(index, VISIBLE) || has(index, MINE)) {
            return 0;
        }
        int missing = around(index, MINE) - around(index, MARKED) - around(index, MINE | VISIBLE);
        int undecided = around(index, 0) - around(index, MARKED) - around(index, VISIBLE);
        if (missing == 0) {
            return mode.uncovers() ? VISIBLE : 0;
        }
        return missing == undecided && mode.marks() ? MARKED : 0;
    }

    /** Returns whether every tile is revealed or marked. The markers need not be right, so this is not a win. */
    public boolean isDone() {
        return Arrays.stream(tiles).allMatch(tile -> (tile & (VISIBLE | MARKED)) != 0);
    }

    /**
     * Uncovers the mines that have no marker, and crosses out the markers that have no mine.
     *
     * @return the wrong markers, in reading order
     */
    public List<TilePosition> showMines() {
        List<TilePosition> wrong = new ArrayList<>();
        for (int index = 0; index < tiles.length; index++) {
            if (has(index, MINE) && !has(index, MARKED)) {
                tiles[index] |= VISIBLE;
            } else if (has(index, MARKED) && !has(index, MINE)) {
                tiles[index] |= CROSSED;
                wrong.add(position(index));
            }
        }
        return List.copyOf(wrong);
    }

    /** Returns the facts about a tile, all false outside the field. */
    public TileStatus status(int x, int y) {
        int index = indexOf(x, y);
        return index < 0
                ? new TileStatus(false, false, false)
                : new TileStatus(has(index, VISIBLE), has(index, MARKED), has(index, MINE));
    }

    /** Returns the counts around a tile, all zero outside the field. */
    public NeighborCounts neighbors(int x, int y) {
        int index = indexOf(x, y);
        return index < 0
                ? new NeighborCounts(0, 0, 0)
                : new NeighborCounts(around(index, VISIBLE), around(index, MARKED), around(index, MINE));
    }

    /** Returns what to draw for a tile; a marker is a {@link Tile#FLAG}. Outside the field it is hidden. */
    public Tile tile(int x, int y) {
        int index = indexOf(x, y);
        if (index < 0 || !has(index, VISIBLE | MARKED)) {
            return Tile.HIDDEN;
        } else if (has(index, MARKED)) {
            return has(index, CROSSED) ? Tile.WRONG_FLAG : Tile.FLAG;
        } else if (has(index, MINE)) {
            return has(index, TRIGGERED) ? Tile.TRIGGERED_MINE : Tile.MINE;
        }
        return Tile.ofNumber(around(index, MINE));
    }

    /** Returns how many mines the field holds. */
    public int mineCount() {
        return (int) Arrays.stream(tiles).filter(tile -> (tile & MINE) != 0).count();
    }

    /** Returns the field as its player sees it, for the solver. Its cell (0,0) is the tile {@link #upperLeft()}. */
    public PlayerView view() {
        return PlayerView.of(
                grid.width(),
                grid.height(),
                mineCount(),
                cell -> tile(upperLeft.x() + cell.x(), upperLeft.y() + cell.y()));
    }

    private boolean has(int index, int anyOf) {
        return (tiles[index] & anyOf) != 0;
    }

    private int around(int index, int allOf) {
        int[] neighbors = new int[Grid.MAX_NEIGHBORS];
        int count = 0;
        for (int i = grid.neighbors(index, neighbors) - 1; i >= 0; i--) {
            count += (tiles[neighbors[i]] & allOf) == allOf ? 1 : 0;
        }
        return count;
    }

    private void at(int x, int y, IntConsumer task) {
        int index = indexOf(x, y);
        if (index >= 0) {
            task.accept(index);
        }
    }

    /** Returns -1 for a tile outside the field. */
    private int indexOf(int x, int y) {
        TilePosition.check(x, y);
        return contains(x, y) ? grid.index(x - upperLeft.x(), y - upperLeft.y()) : -1;
    }

    private TilePosition position(int index) {
        Cell cell = grid.cell(index);
        return new TilePosition(upperLeft.x() + cell.x(), upperLeft.y() + cell.y());
    }
}
