package dev.subsoil.dig.internal.save;

import static dev.subsoil.dig.internal.field.Units.CELL;

import dev.subsoil.core.internal.random.Xoshiro;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.Units;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Is shown each value of the state in turn, and answers with the value to keep. A writer and a hasher answer with what
 * they were shown; a reader answers with what the file holds, within the bounds that it was given. A visit that does not
 * read must make no garbage.
 */
public abstract class StateVisitor {
    public static final long LARGEST_SERIAL = 1L << 52;

    /** Visits an integer that JSON shows divided by {@code perUnit}. */
    public abstract long number(String key, long value, long min, long max, int perUnit);

    public abstract boolean flag(String key, boolean value);

    /** Visits an index that JSON shows as the name at that index. */
    public abstract int name(String key, int index, List<String> names);

    public abstract String text(String key, String value);

    /** Visits a serial that JSON shows behind a prefix; 0 is shown as empty text. */
    public abstract long id(String key, long serial, String prefix);

    public abstract List<Long> ids(String key, List<Long> serials, String prefix);

    /** Visits a set of indexes that are below a limit. A reader makes a new set. */
    public abstract BitSet indexes(String key, BitSet indexes, int limit);

    /** Visits the lowest bits of a number, which JSON shows as a list of flags. */
    public abstract long flags(String key, long bits, int count);

    /** Visits numbers in place, which JSON shows as lines of text with so many in each. */
    public abstract void table(String key, long[] values, int perLine);

    public abstract void random(String key, Xoshiro rng);

    public abstract void earth(String key, Earth earth);

    /** Visits text that follows from other values. It is stored for people and tools, and must agree. */
    public abstract void derived(String key, String value);

    /** Goes into an object, until {@link #leave}. */
    public abstract void enter(String key);

    /** Goes into a list of objects, until {@link #leave}, and returns how many of them to visit. */
    public abstract int enterList(String key, int size, int min, int max);

    /** Goes into the next object of a list, until {@link #leave}. */
    public abstract void enterElement();

    public abstract void leave();

    /** Visits a key that must be null. */
    protected abstract void absent(String key);

    /** Says that the earth which is visited next may lack tunnels that its map draws, since a rule can fill them. */
    public void expectRefills() {}

    public boolean isReading() {
        return false;
    }

    /** Returns whether a key that is mostly left out is to be visited: as the world says, or for a reader as the file does. */
    public boolean isPresent(String key, boolean inWorld) {
        return inWorld;
    }

    /** Returns whether a reader has found so much wrong that a long list need not be finished. */
    public boolean hasGivenUp() {
        return false;
    }

    /** Returns whether derived text is looked at, and so is worth making. */
    public boolean showsText() {
        return true;
    }

    /** Notes a fact that the keys visited so far must bear out, and returns whether they do. */
    public boolean require(boolean holds, String key, String otherwise) {
        return holds;
    }

    public void derived(String key, long value, int perUnit) {
        number(key, value, value, value, perUnit);
    }

    public void derived(String key, boolean value) {
        require(flag(key, value) == value, key, "contradicts the rest of the save");
    }

    /** Goes into an object that is there, or visits its absence, and returns which. */
    public final boolean enterIf(boolean present, String key) {
        if (present) {
            enter(key);
        } else {
            absent(key);
        }
        return present;
    }

    public final int count(String key, int value, int min, int max) {
        return (int) number(key, value, min, max, 1);
    }

    public final int seconds(String key, int steps) {
        return (int) number(key, steps, 0, Units.LONGEST_COUNT, Units.SECOND);
    }

    public final int cells(String key, int units, int min, int max) {
        return (int) number(key, units, min, max, CELL);
    }

    public final int speed(String key, int unitsPerStep) {
        return (int) number(key, unitsPerStep, -Units.TOP_SPEED, Units.TOP_SPEED, CELL / Units.SECOND);
    }

    /** Visits an x. An enemy can be a cell beyond either side. */
    public final int across(String key, int x, Grid grid) {
        return cells(key, x, -CELL, grid.cols * CELL);
    }

    /** Visits a y. */
    public final int down(String key, int y, Grid grid) {
        return cells(key, y, 0, (grid.rows - 1) * CELL);
    }

    /** Visits a cell that is not bedrock. */
    public final int cell(String key, int cell, Grid grid) {
        enter(key);
        int visited = coordinates(cell, grid);
        leave();
        require(!grid.isBedrock(visited), key, "is bedrock");
        return visited;
    }

    /** Visits a cell as two keys of the present object. */
    public final int coordinates(int cell, Grid grid) {
        int row = grid.row(cell);
        return grid.cell(count("x", cell - row * grid.cols, 0, grid.cols - 1), count("y", row, 0, grid.rows - 1));
    }

    public final <E extends Enum<E>> E choice(String key, E value, Choices<E> choices) {
        int index = name(key, value.ordinal(), choices.names());
        return index == value.ordinal() ? value : choices.values().get(index);
    }

    public final <E extends Enum<E>> @Nullable E choiceOrNone(String key, @Nullable E value, Choices<E> choices) {
        int index = name(key, value == null ? 0 : value.ordinal() + 1, choices.namesAfterNone());
        return index == 0 ? null : choices.values().get(index - 1);
    }
}
