package dev.subsoil.dig.internal.field;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.ObjectPhase;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The earth together with the loose objects in it. */
public final class Field {
    public final Ground ground;
    public final Earth earth;
    /** Oldest first. Call {@link #objectsMoved} after a change to the cells that they block. */
    public final List<Loose> objects;

    public Field(Earth earth) {
        this(earth, new ArrayList<>());
    }

    private Field(Earth earth, List<Loose> objects) {
        this.ground = earth.ground;
        this.earth = earth;
        this.objects = objects;
    }

    public Field copy() {
        List<Loose> copies = new ArrayList<>(objects.size());
        for (int i = 0; i < objects.size(); i++) {
            copies.add(objects.get(i).copy());
        }
        return new Field(earth.copy(), copies);
    }

    public void objectsMoved() {
        earth.unblockAll();
        for (int i = 0; i < objects.size(); i++) {
            Loose object = objects.get(i);
            if (object.phase != ObjectPhase.FALLING) {
                earth.block(ground.cell(object.leftmost() / CELL, object.row()));
                earth.block(ground.cell((object.rightmost() + CELL - 1) / CELL, object.row()));
            }
        }
    }

    public void remove(Loose object) {
        objects.remove(object);
        objectsMoved();
    }

    /** Returns the oldest object that is in a cell at all, a falling one included. */
    public @Nullable Loose objectIn(int cell) {
        int col = ground.col(cell);
        int row = ground.row(cell);
        for (int i = 0; i < objects.size(); i++) {
            if (objects.get(i).overlaps(col, row)) {
                return objects.get(i);
            }
        }
        return null;
    }

    public boolean isAnyFalling() {
        for (int i = 0; i < objects.size(); i++) {
            if (objects.get(i).phase == ObjectPhase.FALLING) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether there is an open cell under a cell, with nothing at rest in it. */
    public boolean hasGapBelow(int cell) {
        int below = cell + ground.cols;
        return below < ground.size() && earth.isOpen(below) && !earth.isBlocked(below);
    }

    public boolean isSupported(Loose object) {
        int cell = ground.cell(object);
        return !hasGapBelow(cell) || objectIn(cell + ground.cols) != null;
    }

    /** Returns how far a body can go in a direction before it touches an object, up to a limit. */
    public int room(Body body, Direction way, int limit) {
        int room = limit;
        for (int i = 0; i < objects.size(); i++) {
            Loose object = objects.get(i);
            int dy = object.y - body.y;
            if (Math.abs(dy) >= CELL + limit) {
                continue;
            }
            int dx = Math.max(object.leftmost(), Math.min(body.x, object.rightmost())) - body.x;
            int ahead = dx * way.dx() + dy * way.dy();
            if (ahead > 0 && Math.abs(way.isHorizontal() ? dy : dx) < CELL) {
                room = Math.min(room, Math.max(0, ahead - CELL));
            }
        }
        return room;
    }
}
