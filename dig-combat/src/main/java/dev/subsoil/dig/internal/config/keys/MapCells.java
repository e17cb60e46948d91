package dev.subsoil.dig.internal.config.keys;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.config.rounds.Layouts;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The cells of one round's map, for checking that a thing has a place in it. */
public final class MapCells {
    public final int cols;
    public final int rows;

    private final Place root;
    private final Place at;
    private final boolean findsOwnCells;
    private final Terrain[] terrain;
    /** The entry of the object in each cell. */
    private final @Nullable Place[] objects;

    /** With {@code findsOwnCells}, a feature's cell need not suit the round: {@link Rounds#layout} finds it another. */
    public MapCells(Place root, Place at, FieldDef field, DigRound round, boolean findsOwnCells) {
        this.root = root;
        this.at = at;
        this.findsOwnCells = findsOwnCells;
        cols = round.map().get(0).length();
        rows = round.map().size();
        terrain = Layouts.terrain(field, round.map());
        objects = new Place[terrain.length];
    }

    /** Returns the place in the config of one of the round's keys. */
    public Place key(String name) {
        return at.key(name);
    }

    /** Returns the place of a thing's cell: in its list if it is among the listed ones, or else in the map. */
    public Place cellOf(String list, int index, int listed, Cell cell) {
        return index < listed ? at.key(list).index(index).key("at") : drawnAt(cell);
    }

    public Place drawnAt(Cell cell) {
        return at.key("map").index(cell.y());
    }

    public boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.x() < cols && cell.y() >= 0 && cell.y() < rows;
    }

    public int index(Cell cell) {
        return cell.y() * cols + cell.x();
    }

    public Cell cell(int index) {
        return Cell.of(index % cols, index / cols);
    }

    public boolean isBedrock(int index) {
        return terrain[index] == Terrain.BEDROCK;
    }

    public Terrain terrain(Cell cell) {
        return terrain[index(cell)];
    }

    /** Returns the entry of the object in a cell, or null. */
    public @Nullable Place object(int index) {
        return objects[index];
    }

    public void putObject(Place entry, Cell cell) {
        if (soft(entry, cell)) {
            claim(entry, cell, objects);
        }
    }

    /** Reports a cell that an earlier entry has taken. */
    public void claim(Place entry, Cell cell, @Nullable Place[] taken) {
        Place holder = taken[index(cell)];
        if (holder == null) {
            taken[index(cell)] = entry;
        } else {
            entry.problem(takenBy(cell, holder));
        }
    }

    /** Reports a cell that is off the map, and returns whether it is on it. */
    public boolean inside(Place entry, Cell cell) {
        return contains(cell) || report(entry, faultOf(cell, false));
    }

    /** Reports a cell that is off the map or in bedrock, and returns whether it is neither. */
    public boolean soft(Place entry, Cell cell) {
        return report(entry, faultOf(cell, false));
    }

    /** Like {@link #soft}, for a thing that cannot share its cell with an object. */
    public boolean vacant(Place entry, Cell cell) {
        return report(entry, faultOf(cell, true));
    }

    /** Checks a cell that the config gives for all rounds, and that this one may replace with a key of its own. */
    public boolean shared(String owner, String key, Cell cell, boolean needsRoom, String ownKey) {
        String fault = faultOf(cell, needsRoom);
        if (fault != null) {
            reportOnce(
                    owner,
                    key,
                    "in " + at.path() + ", " + fault + "; move it, or give that round its own " + Words.quote(ownKey));
        }
        return fault == null;
    }

    /** Checks the cell of a feature: the round's own, or else the config's. */
    public void ownOrShared(String ownKey, Optional<Cell> own, String owner, String key, Cell shared) {
        if (own.isPresent()) {
            soft(at.key(ownKey), own.get());
        } else if (!findsOwnCells) {
            shared(owner, key, shared, false, ownKey);
        }
    }

    /** Reports a key of the config, unless an earlier round has found fault with it. */
    private void reportOnce(String owner, String key, String message) {
        Place place = root.key(owner).key(key);
        if (place.isSound()) {
            place.problem(message);
        }
    }

    /** Names the entry that a place belongs to. */
    public static String nameOf(Place entry) {
        String path = entry.path();
        return path.endsWith(".at")
                ? path.substring(0, path.length() - ".at".length())
                : "what " + path + " draws there";
    }

    private @Nullable String faultOf(Cell cell, boolean needsRoom) {
        if (!contains(cell)) {
            return cell + " is outside the map, which runs from (0,0) to " + Cell.of(cols - 1, rows - 1);
        } else if (terrain(cell) == Terrain.BEDROCK) {
            return cell + " is bedrock";
        }
        Place holder = object(index(cell));
        return needsRoom && holder != null ? takenBy(cell, holder) : null;
    }

    private static String takenBy(Cell cell, Place holder) {
        return cell + " is already taken by " + nameOf(holder);
    }

    private static boolean report(Place entry, @Nullable String fault) {
        if (fault != null) {
            entry.problem(fault);
        }
        return fault == null;
    }
}
