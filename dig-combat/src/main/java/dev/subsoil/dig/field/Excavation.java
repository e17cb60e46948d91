package dev.subsoil.dig.field;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import java.util.List;
import java.util.Optional;

/**
 * The field of the present round, to draw from. The one that a game hands out is live: it follows the game through
 * steps, rounds and restores, and belongs to the game's thread. Later releases may add methods, so do not implement it.
 *
 * <p>A cell outside the field is refused with an {@link IndexOutOfBoundsException}.
 */
public interface Excavation {
    /** Returns the width in cells. */
    int cols();

    /** Returns the height in cells. */
    int rows();

    /** Returns the sub-cells along each side of a cell. */
    int subdivisions();

    /** Returns what a cell is made of now. */
    Terrain terrain(Cell cell);

    /** Returns the symbol of a cell's earth, dug or not, if that earth has a {@code digFactor} of its own. */
    Optional<String> earthKind(Cell cell);

    /** Returns what the player's speed is multiplied by while digging into a cell. */
    double digFactor(Cell cell);

    /** Returns the layer of earth that a cell is in, from 0 at the top. */
    int stratum(Cell cell);

    /**
     * Returns whether a sub-cell is empty. Sub-cells count from the field's top left corner, so those of cell (x, y)
     * begin at (x, y) times {@link #subdivisions}.
     */
    boolean isDug(int subX, int subY);

    /** Returns whether a walker can go from a cell to its neighbour; false at the edge. */
    boolean isJoined(Cell cell, Direction direction);

    /** Returns the loose objects, oldest first. */
    List<LooseObject> objects();

    /** Returns the loose object with an id, such as an event names, if it is still there. */
    default Optional<LooseObject> object(String id) {
        return objects().stream().filter(object -> object.id().equals(id)).findFirst();
    }

    /** Returns what can be picked up now: the round's own items, then any bonus item, food and diamond. */
    List<Item> items();

    /** Returns a number that rises whenever this field's earth changes, and never falls. It is never 0. */
    long revision();

    /**
     * Returns the cells whose earth may look different than at an earlier {@link #revision}, in reading order. That is
     * every cell after a new round, a reset or a restore, for revision 0, and for the revision of
     * another game or snapshot whose earth looks different.
     */
    List<Cell> changedSince(long revision);

    /**
     * Draws the field with two characters a cell each way, so that thin walls show: {@code #} is earth, {@code X}
     * bedrock, {@code ~} sky, {@code O} an object, {@code *} an item and a space a tunnel. Cell (x, y) is character 2x
     * of line 2y.
     */
    String toText();
}
