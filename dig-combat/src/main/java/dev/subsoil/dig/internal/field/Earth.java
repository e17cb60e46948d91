package dev.subsoil.dig.internal.field;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.Terrain;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What has been dug. All digging runs along the lines between cell centres, so a cell needs only two masks: the
 * slices that are gone from its horizontal band, and those gone from its vertical one. One int holds both.
 */
public final class Earth extends Copyable {
    private static final int JOINS = 0b1111;
    private static final int OPEN = 1 << 4;
    private static final int BLOCKED = 1 << 5;
    private static final int VERTICAL_SHIFT = 16;

    public final Ground ground;
    private final int whole;
    /** The slices that the two bands share. */
    private final int chamber;
    /** The slices from the centre to the left or top side. */
    private final int lowHalf;
    /** The slices from the centre to the right or bottom side. */
    private final int highHalf;

    private int[] dug;
    /** For each cell: a bit for each way that it is joined, then OPEN and BLOCKED. */
    private byte[] links;

    private int joinChanges;
    private int blockChanges;
    private @Nullable ChangeLog log;

    /** Digs what the map draws: its open cells, and the ways between them. */
    public Earth(Ground ground) {
        this.ground = ground;
        whole = slices(0, ground.grain - 1);
        chamber = slices(ground.margin, ground.grain - 1 - ground.margin);
        lowHalf = slices(0, ground.grain / 2);
        highHalf = slices((ground.grain - 1) / 2, ground.grain - 1);
        dug = new int[ground.size()];
        links = new byte[ground.size()];
        for (int cell = 0; cell < dug.length; cell++) {
            if (isDrawnOpen(cell)) {
                dig(cell, ground.drawn(cell) == Terrain.SKY ? whole | (whole << VERTICAL_SHIFT) : drawnTunnel(cell));
            }
        }
    }

    public Earth copy() {
        Earth copy = (Earth) shallowCopy();
        copy.dug = dug.clone();
        copy.links = links.clone();
        copy.log = null;
        return copy;
    }

    public void reportTo(ChangeLog log) {
        this.log = log;
    }

    /** Takes over the log from the same ground at another moment, and reports the cells that may look different. */
    public void reportDifferenceFrom(Earth other, ChangeLog log) {
        reportTo(log);
        for (int cell = 0; cell < dug.length; cell++) {
            if (joins(cell) != other.joins(cell)) {
                logAround(cell, log); // A pillar may have gone or come back.
            } else if (dug[cell] != other.dug[cell]) {
                log.add(cell);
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
        return (links[cell] & Ground.bit(way)) != 0;
    }

    /** Returns both masks of a cell, the vertical one in the high half. */
    public int masks(int cell) {
        return dug[cell];
    }

    public boolean isDugLike(Earth other) {
        return Arrays.equals(dug, other.dug);
    }

    /** Returns whether digging could have turned a cell's present masks into these. */
    public boolean couldBecome(int cell, int masks) {
        int allowed = ground.isBedrock(cell) ? 0 : whole | (whole << VERTICAL_SHIFT);
        return (masks & ~allowed) == 0 && (dug[cell] & ~masks) == 0 && shareChamber(masks) == masks;
    }

    /** Digs the slices of both masks. */
    public void dig(int cell, int masks) {
        dug[cell] = shareChamber(dug[cell] | masks);
        if (hasCentre(band(cell, true)) || hasCentre(band(cell, false))) {
            links[cell] = (byte) (links[cell] | OPEN);
            for (int i = 0; i < 4; i++) {
                joinIfDug(cell, Ground.DIRECTIONS.get(i));
            }
        }
        if (log != null) {
            log.add(cell);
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
        int grain = ground.grain;
        int first = lowSlice(from);
        int last = highSlice(to);
        int fresh = 0;
        for (int place = first / grain; place * grain <= last; place++) {
            int cell = horizontal ? ground.cell(place, line) : ground.cell(line, place);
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
        int front = sign > 0 ? highSlice(body.along()) : lowSlice(body.along());
        int goal = sign > 0 ? highSlice(to) : lowSlice(to);
        int line = (horizontal ? body.y : body.x) / CELL;
        for (int slice = goal; slice != front; slice -= sign) {
            int place = slice / ground.grain;
            int cell = horizontal ? ground.cell(place, line) : ground.cell(line, place);
            if ((band(cell, horizontal) >> (slice - place * ground.grain) & 1) == 0) {
                return true;
            }
        }
        return goal == front && sameSlice;
    }

    /** Returns whether a sub-cell is empty; one outside the field is not. */
    public boolean isDug(int subX, int subY) {
        int col = Math.floorDiv(subX, ground.grain);
        int row = Math.floorDiv(subY, ground.grain);
        if (!ground.contains(col, row)) {
            return false;
        }
        int cell = ground.cell(col, row);
        int across = 1 << (subX - col * ground.grain);
        int down = 1 << (subY - row * ground.grain);
        if (((down & chamber) != 0 && (band(cell, true) & across) != 0)
                || ((across & chamber) != 0 && (band(cell, false) & down) != 0)) {
            return true;
        }
        boolean corner = ((across | down) & chamber) == 0;
        return corner
                && (ground.drawn(cell) == Terrain.SKY
                        || isRing(
                                cell,
                                (across & lowHalf) != 0 ? Direction.LEFT : Direction.RIGHT,
                                (down & lowHalf) != 0 ? Direction.UP : Direction.DOWN));
    }

    /** Returns the sub-cell that a position is in, along either axis. */
    public int subCell(int position) {
        return Math.floorDiv((position + Units.HALF_CELL) * ground.grain, CELL);
    }

    int joinChanges() {
        return joinChanges;
    }

    int blockChanges() {
        return blockChanges;
    }

    void unblockAll() {
        blockChanges++;
        for (int cell = 0; cell < links.length; cell++) {
            links[cell] = (byte) (links[cell] & ~BLOCKED);
        }
    }

    void block(int cell) {
        links[cell] = (byte) (links[cell] | BLOCKED);
    }

    /** Four cells joined in a ring have no pillar left between them. */
    private boolean isRing(int cell, Direction across, Direction down) {
        return isJoined(cell, across)
                && isJoined(cell, down)
                && isJoined(ground.next(cell, across), down)
                && isJoined(ground.next(cell, down), across);
    }

    private void joinIfDug(int cell, Direction way) {
        if (isJoined(cell, way) || !ground.canLeave(cell, way)) {
            return;
        }
        int next = ground.next(cell, way);
        boolean horizontal = way.isHorizontal();
        if ((band(Math.min(cell, next), horizontal) & highHalf) == highHalf
                && (band(Math.max(cell, next), horizontal) & lowHalf) == lowHalf) {
            links[cell] = (byte) (links[cell] | Ground.bit(way));
            links[next] = (byte) (links[next] | Ground.bit(way.opposite()));
            joinChanges++;
            logFelledPillars(cell, way);
        }
    }

    /** A new join can close a ring of four cells, which changes the look of them all. */
    private void logFelledPillars(int cell, Direction way) {
        for (int i = 0; log != null && i < 4; i++) {
            Direction side = Ground.DIRECTIONS.get(i);
            if (side.isHorizontal() != way.isHorizontal() && isRing(cell, way, side)) {
                log.add(ground.next(cell, way));
                log.add(ground.next(cell, side));
                log.add(ground.next(ground.next(cell, way), side));
            }
        }
    }

    private void logAround(int cell, ChangeLog log) {
        for (int row = ground.row(cell) - 1; row <= ground.row(cell) + 1; row++) {
            for (int col = ground.col(cell) - 1; col <= ground.col(cell) + 1; col++) {
                if (ground.contains(col, row)) {
                    log.add(ground.cell(col, row));
                }
            }
        }
    }

    private boolean isDrawnOpen(int cell) {
        return ground.drawn(cell) == Terrain.TUNNEL || ground.drawn(cell) == Terrain.SKY;
    }

    private int drawnTunnel(int cell) {
        int masks = chamber;
        for (Direction way : Ground.DIRECTIONS) {
            if (ground.canLeave(cell, way) && isDrawnOpen(ground.next(cell, way))) {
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
        return position * ground.grain / CELL + ground.margin;
    }

    private int highSlice(int position) {
        return (position * ground.grain + CELL - 1) / CELL + ground.grain - 1 - ground.margin;
    }

    private static int slices(int first, int last) {
        return (2 << last) - (1 << first);
    }
}
