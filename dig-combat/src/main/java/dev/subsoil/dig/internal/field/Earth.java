package dev.subsoil.dig.internal.field;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.Terrain;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What has been dug. All digging runs along the lines between cell centres, so a cell needs only two masks: the
 * slices that are gone from its horizontal band, and those gone from its vertical one. One int holds both.
 */
public final class Earth {
    private static final int JOINS = 0b1111;
    private static final int OPEN = 1 << 4;
    private static final int BLOCKED = 1 << 5;
    private static final int VERTICAL_SHIFT = 16;

    public Grid grid;
    private int whole;
    /** The slices that the two bands share. */
    private int chamber;
    /** The slices from the centre to the left or top side. */
    private int lowHalf;
    /** The slices from the centre to the right or bottom side. */
    private int highHalf;

    private int[] dug;
    /** For each cell: a bit for each way that it is joined, then OPEN and BLOCKED. */
    private byte[] links;

    // The rest is no part of the state: a copy starts without it.
    private long linkChanges;
    private @Nullable Routes routes;
    private @Nullable ChangeLog log;

    /** Digs what the map draws: its open cells, and the ways between them. */
    public Earth(Grid grid) {
        adopt(grid);
        dug = new int[grid.size()];
        links = new byte[grid.size()];
        for (int cell = 0; cell < dug.length; cell++) {
            if (isDrawnOpen(cell)) {
                dig(cell, grid.drawn(cell) == Terrain.SKY ? whole | (whole << VERTICAL_SHIFT) : drawnTunnel(cell));
            }
        }
    }

    public Earth(Earth other) {
        adopt(other.grid);
        dug = other.dug.clone();
        links = other.links.clone();
    }

    private void adopt(Grid next) {
        grid = next;
        whole = slices(0, grid.grain - 1);
        chamber = slices(grid.margin, grid.grain - 1 - grid.margin);
        lowHalf = slices(0, grid.grain / 2);
        highHalf = slices((grid.grain - 1) / 2, grid.grain - 1);
    }

    /** Takes on another earth, in place. The routes that its differences do not touch are kept. */
    public void copyFrom(Earth other) {
        if (log != null) {
            logDifferences(other, log);
        }
        if (grid != other.grid) {
            replaceGrid(other.grid);
            if (dug.length != other.dug.length) {
                dug = new int[other.dug.length];
                links = new byte[other.dug.length];
            }
            System.arraycopy(other.links, 0, links, 0, links.length);
        } else if (!Arrays.equals(links, other.links)) {
            for (int cell = 0; cell < links.length; cell++) {
                setLinks(cell, other.links[cell]);
            }
        }
        System.arraycopy(other.dug, 0, dug, 0, dug.length);
    }

    /** Takes on a round's bare earth. All of it counts as changed, since a renderer may have new colours for it. */
    public void beginAs(Earth bare) {
        copyFrom(bare);
        if (log != null) {
            log.replaceAll();
        }
    }

    public void reportTo(ChangeLog log) {
        this.log = log;
    }

    public Routes routes() {
        if (routes == null) {
            routes = new Routes(this);
        }
        return routes;
    }

    /** Returns a number that rises whenever a cell opens, closes, or gains or loses a join or an object. */
    public long linkChanges() {
        return linkChanges;
    }

    /** Turns cells of bedrock into earth. */
    public void soften(List<Integer> cells) {
        if (!cells.isEmpty()) {
            replaceGrid(new Grid(grid, cells));
        }
    }

    /** Digs out a cell that is not bedrock, and the ways to its open neighbours. */
    public void openUp(int cell) {
        hollow(cell);
        for (Direction way : Grid.DIRECTIONS) {
            if (grid.canLeave(cell, way) && isOpen(grid.next(cell, way))) {
                int first = Math.min(cell, grid.next(cell, way));
                int from = (way.isHorizontal() ? grid.col(first) : grid.row(first)) * CELL;
                carve(way.isHorizontal(), way.isHorizontal() ? grid.row(cell) : grid.col(cell), from, from + CELL);
            }
        }
    }

    public boolean isOpen(int cell) {
        return (links[cell] & OPEN) != 0;
    }

    /** Returns whether an object that is not falling is in a cell, or sliding into it. */
    public boolean isBlocked(int cell) {
        return (links[cell] & BLOCKED) != 0;
    }

    public int joins(int cell) {
        return links[cell] & JOINS;
    }

    public boolean isJoined(int cell, Direction way) {
        return (links[cell] & Grid.bit(way)) != 0;
    }

    /** Returns both masks of a cell, the vertical one in the high half. */
    public int masks(int cell) {
        return dug[cell];
    }

    /** Carries a polynomial on through every cell's masks. Taking them in pairs halves the chain of multiplications. */
    public long addMasksTo(long polynomial, long factor) {
        long squared = factor * factor;
        long sum = polynomial;
        int cell = 0;
        for (; cell < dug.length - 1; cell += 2) {
            sum = sum * squared + (dug[cell] * factor + dug[cell + 1]);
        }
        return cell < dug.length ? sum * factor + dug[cell] : sum;
    }

    public boolean isDugLike(Earth other) {
        return Arrays.equals(dug, other.dug);
    }

    /** Returns whether digging could have turned a cell's present masks into these. */
    public boolean couldBecome(int cell, int masks) {
        int allowed = grid.isBedrock(cell) ? 0 : whole | (whole << VERTICAL_SHIFT);
        return (masks & ~allowed) == 0 && (dug[cell] & ~masks) == 0 && shareChamber(masks) == masks;
    }

    /** Digs the slices of both masks. */
    public void dig(int cell, int masks) {
        dug[cell] = shareChamber(dug[cell] | masks);
        if (hasCentre(band(cell, true)) || hasCentre(band(cell, false))) {
            setLinks(cell, links[cell] | OPEN);
            for (int ways = halvesDug(cell) & grid.exits(cell) & ~joins(cell); ways != 0; ways &= ways - 1) {
                joinIfDug(cell, Grid.firstOf(ways));
            }
        }
        if (log != null) {
            log.add(cell);
        }
    }

    /** Makes a cell that is not sky whole earth. Its neighbours keep what was dug of them. */
    public void fill(int cell) {
        for (int i = 0; i < 4; i++) {
            Direction way = Grid.DIRECTIONS.get(i);
            if (isJoined(cell, way)) {
                int next = grid.next(cell, way);
                setLinks(next, links[next] & ~Grid.bit(way.opposite()));
            }
        }
        dug[cell] = 0;
        setLinks(cell, links[cell] & BLOCKED);
        if (log != null) {
            logAround(cell, log); // Pillars may be back.
        }
    }

    /** Digs out a whole cell without joining it to anything. */
    public void hollow(int cell) {
        dig(cell, chamber);
    }

    /** Moves a body ahead, digging as it goes, and returns how many fresh slices that took. */
    public int bore(Body body, int distance) {
        int from = body.along();
        body.advance(distance);
        boolean horizontal = body.direction.isHorizontal();
        return carve(
                horizontal,
                (horizontal ? body.y : body.x) / CELL,
                Math.min(from, body.along()),
                Math.max(from, body.along()));
    }

    /** Digs what a body would sweep between two positions on a row or a column, and counts the fresh slices. */
    public int carve(boolean horizontal, int line, int from, int to) {
        int grain = grid.grain;
        int first = lowSlice(from);
        int last = highSlice(to);
        int fresh = 0;
        for (int place = grid.placeOf(first); place * grain <= last; place++) {
            int cell = cellOn(horizontal, line, place);
            int swept = slices(Math.max(first - place * grain, 0), Math.min(last - place * grain, grain - 1));
            int cut = swept & ~band(cell, horizontal);
            if (cut != 0) {
                fresh += Integer.bitCount(cut);
                dig(cell, horizontal ? cut : cut << VERTICAL_SHIFT);
            }
        }
        return fresh;
    }

    /**
     * Returns whether a body's front would meet earth within a distance, short of the next centre. If the front would
     * stay in the slice that it is in, the answer is {@code sameSlice}.
     */
    public boolean isFreshAhead(Body body, int distance, boolean sameSlice) {
        boolean horizontal = body.direction.isHorizontal();
        int sign = body.direction.dx() + body.direction.dy();
        int to = body.along() + sign * Math.min(distance, body.toNextCentre());
        int first = sign > 0 ? highSlice(body.along()) + 1 : lowSlice(to);
        int last = sign > 0 ? highSlice(to) : lowSlice(body.along()) - 1;
        if (first > last) {
            return sameSlice;
        }
        // Short of the next centre, the slices lie in one cell or in two neighbours.
        int line = (horizontal ? body.y : body.x) / CELL;
        int place = grid.placeOf(first);
        int gone = band(cellOn(horizontal, line, place), horizontal)
                | (band(cellOn(horizontal, line, grid.placeOf(last)), horizontal) << grid.grain);
        return (slices(first - place * grid.grain, last - place * grid.grain) & ~gone) != 0;
    }

    private int cellOn(boolean horizontal, int line, int place) {
        return horizontal ? grid.cell(place, line) : grid.cell(line, place);
    }

    /** Returns whether a sub-cell is empty; one outside the field is not. */
    public boolean isDug(int subX, int subY) {
        int col = grid.placeOf(subX);
        int row = grid.placeOf(subY);
        if ((subX | subY) < 0 || !grid.contains(col, row)) {
            return false;
        }
        int cell = grid.cell(col, row);
        int across = 1 << (subX - col * grid.grain);
        int down = 1 << (subY - row * grid.grain);
        if (((down & chamber) != 0 && (band(cell, true) & across) != 0)
                || ((across & chamber) != 0 && (band(cell, false) & down) != 0)) {
            return true;
        }
        boolean corner = ((across | down) & chamber) == 0;
        return corner
                && (grid.drawn(cell) == Terrain.SKY
                        || isRing(
                                cell,
                                (across & lowHalf) != 0 ? Direction.LEFT : Direction.RIGHT,
                                (down & lowHalf) != 0 ? Direction.UP : Direction.DOWN));
    }

    /** Returns whether the sub-cell at a position is empty. */
    public boolean isDugAt(int x, int y) {
        return isDug(subCell(x), subCell(y));
    }

    public Terrain terrain(int cell) {
        Terrain drawn = grid.drawn(cell);
        if (drawn == Terrain.SKY || drawn == Terrain.BEDROCK) {
            return drawn;
        }
        return isOpen(cell) ? Terrain.TUNNEL : Terrain.EARTH;
    }

    /** Returns the sub-cell that a position is in, along either axis. */
    public int subCell(int position) {
        return Math.floorDiv((position + Units.HALF_CELL) * grid.grain, CELL);
    }

    void setBlocked(int cell, boolean blocked) {
        setLinks(cell, blocked ? links[cell] | BLOCKED : links[cell] & ~BLOCKED);
    }

    private void setLinks(int cell, int bits) {
        int changed = links[cell] ^ bits;
        if (changed != 0) {
            links[cell] = (byte) bits;
            linkChanges++;
            if (routes != null) {
                routes.cellChanged(cell, (bits ^ changed) & JOINS, (changed & BLOCKED) != 0);
            }
        }
    }

    private void replaceGrid(Grid next) {
        adopt(next);
        linkChanges++;
        if (routes != null) {
            routes.forgetAll();
        }
    }

    /** Reports the cells that may look different in another earth. */
    private void logDifferences(Earth other, ChangeLog log) {
        if (grid.original != other.grid.original) {
            log.replaceAll();
            return;
        }
        for (int cell = 0; cell < dug.length; cell++) {
            if (joins(cell) != other.joins(cell)) {
                logAround(cell, log); // A pillar may have gone or come back.
            } else if (dug[cell] != other.dug[cell]) {
                log.add(cell);
            }
        }
    }

    /** Four cells joined in a ring have no pillar left between them. */
    private boolean isRing(int cell, Direction across, Direction down) {
        return isJoined(cell, across)
                && isJoined(cell, down)
                && isJoined(grid.next(cell, across), down)
                && isJoined(grid.next(cell, down), across);
    }

    /** Returns a bit for each way that is dug from the centre of a cell to its side. */
    private int halvesDug(int cell) {
        int across = ~band(cell, true);
        int down = ~band(cell, false);
        return ((down & lowHalf) == 0 ? Grid.bit(Direction.UP) : 0)
                | ((down & highHalf) == 0 ? Grid.bit(Direction.DOWN) : 0)
                | ((across & lowHalf) == 0 ? Grid.bit(Direction.LEFT) : 0)
                | ((across & highHalf) == 0 ? Grid.bit(Direction.RIGHT) : 0);
    }

    /** The cell's own half of the way must be dug. */
    private void joinIfDug(int cell, Direction way) {
        int next = grid.next(cell, way);
        if ((halvesDug(next) & Grid.bit(way.opposite())) != 0) {
            setLinks(cell, links[cell] | Grid.bit(way));
            setLinks(next, links[next] | Grid.bit(way.opposite()));
            logFelledPillars(cell, way);
        }
    }

    /** A new join can close a ring of four cells, which changes the look of them all. */
    private void logFelledPillars(int cell, Direction way) {
        for (int i = 0; log != null && i < 4; i++) {
            Direction side = Grid.DIRECTIONS.get(i);
            if (side.isHorizontal() != way.isHorizontal() && isRing(cell, way, side)) {
                log.add(grid.next(cell, way));
                log.add(grid.next(cell, side));
                log.add(grid.next(grid.next(cell, way), side));
            }
        }
    }

    private void logAround(int cell, ChangeLog log) {
        for (int row = grid.row(cell) - 1; row <= grid.row(cell) + 1; row++) {
            for (int col = grid.col(cell) - 1; col <= grid.col(cell) + 1; col++) {
                if (grid.contains(col, row)) {
                    log.add(grid.cell(col, row));
                }
            }
        }
    }

    private boolean isDrawnOpen(int cell) {
        return grid.drawn(cell) == Terrain.TUNNEL || grid.drawn(cell) == Terrain.SKY;
    }

    private int drawnTunnel(int cell) {
        int masks = chamber;
        for (Direction way : Grid.DIRECTIONS) {
            if (grid.canLeave(cell, way) && isDrawnOpen(grid.next(cell, way))) {
                masks |= (way.dx() + way.dy() > 0 ? highHalf : lowHalf) << (way.isHorizontal() ? 0 : VERTICAL_SHIFT);
            }
        }
        return masks;
    }

    /** A chamber that is dug out along one band is gone from the other too. */
    private int shareChamber(int masks) {
        boolean hollow = (masks & chamber) == chamber || (masks >>> VERTICAL_SHIFT & chamber) == chamber;
        return hollow ? masks | chamber | (chamber << VERTICAL_SHIFT) : masks;
    }

    private boolean hasCentre(int band) {
        return (band & lowHalf & highHalf) == (lowHalf & highHalf);
    }

    private int band(int cell, boolean horizontal) {
        return horizontal ? dug[cell] & 0xFFFF : dug[cell] >>> VERTICAL_SHIFT;
    }

    /** Returns the first slice of the whole line that a body at a position touches. */
    private int lowSlice(int position) {
        return position * grid.grain / CELL + grid.margin;
    }

    private int highSlice(int position) {
        return (position * grid.grain + CELL - 1) / CELL + grid.grain - 1 - grid.margin;
    }

    private static int slices(int first, int last) {
        return (2 << last) - (1 << first);
    }
}
