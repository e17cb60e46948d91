package dev.subsoil.dig.internal.field;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.field.ObjectPhase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The loose objects of a field. It keeps the earth told of the cells that they block. */
public final class ObjectLayer extends Roster<ObjectBody> {
    /** Up to this many objects, looking at them all is quicker than keeping an index. */
    private static final int FEW = 16;

    private static final long UNKNOWN = -1;

    private final Earth earth;
    private final List<DigObjectKind> kinds;

    /** For each column, the objects with any part in it. A fall changes none of that. It is only a cache. */
    private @Nullable List<List<ObjectBody>> columns;

    private boolean indexed;
    /** The earth's count of changes when all were last found to rest on something firm. It is only a cache. */
    private long firmAt = UNKNOWN;

    public ObjectLayer(Earth earth, List<DigObjectKind> kinds, int capacity) {
        super(new ObjectBody[capacity]);
        this.earth = earth;
        this.kinds = kinds;
    }

    public ObjectLayer(Earth earth, List<DigObjectKind> kinds, ObjectLayer other) {
        super(copies(other), other.size());
        this.earth = earth;
        this.kinds = kinds;
    }

    private static ObjectBody[] copies(ObjectLayer other) {
        ObjectBody[] copies = new ObjectBody[other.size()];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = (ObjectBody) other.get(i).clone();
        }
        return copies;
    }

    @Override
    protected ObjectBody blank() {
        return new ObjectBody();
    }

    /** The earth must be copied too. */
    public void copyFrom(ObjectLayer other) {
        resize(other.size());
        for (int i = 0; i < size(); i++) {
            get(i).copyFrom(other.get(i));
        }
        indexed = false;
        firmAt = UNKNOWN;
    }

    /** The earth must be replaced too. */
    public void clear() {
        resize(0);
        indexed = false;
        firmAt = UNKNOWN;
    }

    /** Adds an object that the caller must place, and then report to {@link #changed}. */
    public ObjectBody add() {
        ObjectBody object = append();
        object.copyFrom(blank());
        return object;
    }

    public void remove(ObjectBody object) {
        drop(object);
        reindex(object, false);
        markBlockedCellsAround(object);
    }

    /** Takes note of a new object, or of a change of phase. */
    public void changed(ObjectBody object) {
        object.cell = earth.grid.cell(object);
        firmAt = UNKNOWN;
        reindex(object, true);
        markBlockedCellsAround(object);
    }

    /** Takes note of all objects at once, in an earth that has no blocked cell yet. */
    public void allAdded() {
        indexed = false;
        firmAt = UNKNOWN;
        for (int i = 0; i < size(); i++) {
            ObjectBody object = get(i);
            object.cell = earth.grid.cell(object);
            for (int col = firstCol(object); object.phase != ObjectPhase.FALLING && col <= lastCol(object); col++) {
                earth.setBlocked(earth.grid.cell(col, object.row()), true);
            }
        }
    }

    /** Returns the oldest object that is in a cell at all, a falling one included. */
    public @Nullable ObjectBody in(int cell) {
        return oldestIn(earth.grid.col(cell), earth.grid.row(cell), true);
    }

    /** Returns whether every object rests with no gap beneath it and none to roll into, so that gravity has nothing to do. */
    public boolean areAllFirm() {
        if (firmAt == earth.linkChanges()) {
            return true;
        }
        firmAt = UNKNOWN;
        for (int i = 0; i < size(); i++) {
            if (get(i).phase != ObjectPhase.RESTING || hasGapBelow(get(i).cell) || hasAnySlope(get(i))) {
                return false;
            }
        }
        firmAt = earth.linkChanges();
        return true;
    }

    /** Those that were found firm have not moved since they last did this. */
    public void rememberPositions() {
        for (int i = 0; firmAt == UNKNOWN && i < size(); i++) {
            get(i).rememberPosition();
        }
    }

    /** Returns what {@link #roomToWalk} does for the way that a player faces, with a limit no further than the next centre. */
    public int roomAhead(Body body, int limit) {
        if (firmAt == UNKNOWN) {
            return roomToWalk(body, body.direction, limit);
        }
        return stopsPlayers(earth.grid.cellAhead(body, body.toNextCentre())) ? 0 : limit;
    }

    /** Returns whether a cell is blocked by an object that a player cannot walk into. */
    public boolean stopsPlayers(int cell) {
        return earth.isBlocked(cell) && itemIn(cell) == null;
    }

    /** Returns the object that blocks a cell, if it is one that a player can take. */
    public @Nullable ObjectBody itemIn(int cell) {
        ObjectBody object = earth.isBlocked(cell) ? oldestIn(earth.grid.col(cell), earth.grid.row(cell), false) : null;
        return object != null && isItem(object) ? object : null;
    }

    /** Returns whether an object is of a kind that a player takes, and is not falling. */
    public boolean isItem(ObjectBody object) {
        return object.phase != ObjectPhase.FALLING
                && kinds.get(object.kind).item().isPresent();
    }

    /** Returns whether an object on a centre lies on another, and is of a kind that rolls. */
    public boolean isPerched(ObjectBody object) {
        int below = object.cell + earth.grid.cols;
        return below < earth.grid.size()
                && earth.isBlocked(below)
                && kinds.get(object.kind).rolls();
    }

    /** Returns whether an object on a centre would roll to a side if the field held nothing but objects. */
    public boolean hasSlope(ObjectBody object, Direction side) {
        if (!isPerched(object) || !earth.grid.canLeave(object.cell, side)) {
            return false;
        }
        int next = earth.grid.next(object.cell, side);
        return earth.isOpen(next) && !earth.isBlocked(next) && hasGapBelow(next);
    }

    private boolean hasAnySlope(ObjectBody object) {
        return isPerched(object) && (hasSlope(object, Direction.LEFT) || hasSlope(object, Direction.RIGHT));
    }

    public boolean isAnyFalling() {
        for (int i = 0; i < size(); i++) {
            if (get(i).phase == ObjectPhase.FALLING) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether there is an open cell under a cell, with nothing at rest in it. */
    public boolean hasGapBelow(int cell) {
        int below = cell + earth.grid.cols;
        return below < earth.grid.size() && earth.isOpen(below) && !earth.isBlocked(below);
    }

    /** The object must be on a centre. */
    public boolean isSupported(ObjectBody object) {
        return !hasGapBelow(object.cell) || in(object.cell + earth.grid.cols) != null;
    }

    /** Returns how far a body can go in a direction before it touches an object, up to a limit. */
    public int room(Body body, Direction way, int limit) {
        return room(body, way, limit, false);
    }

    /** Returns the same for a player, whom an object that can be taken does not stop. */
    public int roomToWalk(Body player, Direction way, int limit) {
        return room(player, way, limit, true);
    }

    private int room(Body body, Direction way, int limit, boolean passesItems) {
        int room = limit;
        if (size() <= FEW) {
            for (int i = 0; i < size(); i++) {
                room = roomBefore(get(i), body, way, room, passesItems);
            }
            return room;
        }
        int first = Math.max(0, (body.x + Math.min(0, way.dx()) * limit) / CELL);
        int last = Math.min(earth.grid.cols - 1, (body.x + Math.max(0, way.dx()) * limit + CELL - 1) / CELL);
        for (int col = first; col <= last; col++) {
            List<ObjectBody> column = column(col);
            for (int i = 0; i < column.size(); i++) {
                room = roomBefore(column.get(i), body, way, room, passesItems);
            }
        }
        return room;
    }

    private int roomBefore(ObjectBody object, Body body, Direction way, int limit, boolean passesItems) {
        int dy = object.y - body.y;
        if (Math.abs(dy) >= CELL + limit) {
            return limit;
        }
        int dx = Math.max(object.leftmost(), Math.min(body.x, object.rightmost())) - body.x;
        int ahead = dx * way.dx() + dy * way.dy();
        boolean inTheWay = ahead > 0 && Math.abs(way.isHorizontal() ? dy : dx) < CELL;
        return inTheWay && !(passesItems && isItem(object)) ? Math.min(limit, Math.max(0, ahead - CELL)) : limit;
    }

    private @Nullable ObjectBody oldestIn(int col, int row, boolean evenIfFalling) {
        List<ObjectBody> column = size() <= FEW ? null : column(col);
        ObjectBody oldest = null;
        for (int i = 0, count = column == null ? size() : column.size(); i < count; i++) {
            ObjectBody object = column == null ? get(i) : column.get(i);
            if (object.overlaps(col, row)
                    && (evenIfFalling || object.phase != ObjectPhase.FALLING)
                    && (oldest == null || object.serial < oldest.serial)) {
                oldest = object;
            }
        }
        return oldest;
    }

    /** A slide is one cell long, so no change reaches further than the neighbours. */
    private void markBlockedCellsAround(ObjectBody object) {
        int row = object.row();
        for (int col = Math.max(0, object.col() - 1); col <= Math.min(earth.grid.cols - 1, object.col() + 1); col++) {
            earth.setBlocked(earth.grid.cell(col, row), oldestIn(col, row, false) != null);
        }
    }

    private void reindex(ObjectBody object, boolean present) {
        for (int col = Math.max(0, object.col() - 1); col <= Math.min(earth.grid.cols - 1, object.col() + 1); col++) {
            if (indexed) {
                column(col).remove(object);
                if (present && col >= firstCol(object) && col <= lastCol(object)) {
                    column(col).add(object);
                }
            }
        }
    }

    private List<ObjectBody> column(int col) {
        if (columns == null) {
            columns = new ArrayList<>();
        }
        if (!indexed) {
            index(columns);
        }
        return columns.get(col);
    }

    private void index(List<List<ObjectBody>> byColumn) {
        while (byColumn.size() < earth.grid.cols) {
            byColumn.add(new ArrayList<>());
        }
        for (int col = 0; col < byColumn.size(); col++) {
            byColumn.get(col).clear();
        }
        for (int i = 0; i < size(); i++) {
            for (int col = firstCol(get(i)); col <= lastCol(get(i)); col++) {
                byColumn.get(col).add(get(i));
            }
        }
        indexed = true;
    }

    private static int firstCol(ObjectBody object) {
        return object.leftmost() / CELL;
    }

    private static int lastCol(ObjectBody object) {
        return (object.rightmost() + CELL - 1) / CELL;
    }
}
