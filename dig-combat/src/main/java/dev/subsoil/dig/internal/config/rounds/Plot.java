package dev.subsoil.dig.internal.config.rounds;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Rng;
import dev.subsoil.dig.config.ItemSpawn;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A field that is being laid out: which cells are open, and which are spoken for. */
public final class Plot {
    public static final int SMALLEST_SIDE = 5;
    public static final int LARGEST_SIDE = 64;

    final int cols;
    private final int rows;
    private final Rng rng;
    private final boolean[] open;
    private final boolean[] taken;

    /** Takes a map in the default legend. All but its earth is spoken for. */
    public Plot(List<String> map, Rng rng) {
        this.cols = map.get(0).length();
        this.rows = map.size();
        this.rng = rng;
        open = new boolean[cols * rows];
        taken = new boolean[cols * rows];
        for (int i = 0; i < open.length; i++) {
            char symbol = map.get(i / cols).charAt(i % cols);
            open[i] = symbol == '.' || symbol == '~';
            taken[i] = symbol != '#';
        }
    }

    /** Draws a field of earth, with a top row of sky if it has a surface. */
    public static List<String> blank(int cols, int rows, boolean surface) {
        List<String> map = new ArrayList<>(Collections.nCopies(rows, String.join("", Collections.nCopies(cols, "#"))));
        if (surface) {
            map.set(0, map.get(0).replace('#', '~'));
        }
        return map;
    }

    public boolean isFree(Cell cell) {
        return contains(cell) && !taken[index(cell)];
    }

    public boolean isOpen(Cell cell) {
        return contains(cell) && open[index(cell)];
    }

    public boolean touchesOpen(Cell cell) {
        return Arrays.stream(Direction.values()).anyMatch(way -> isOpen(cell.neighbor(way)));
    }

    public void take(Cell cell) {
        taken[index(cell)] = true;
    }

    public void dig(Cell cell) {
        take(cell);
        open[index(cell)] = true;
    }

    /** Returns the cells of a rectangle, in reading order. */
    public static List<Cell> block(Cell corner, int width, int height) {
        List<Cell> cells = new ArrayList<>();
        for (int i = 0; i < width * height; i++) {
            cells.add(Cell.of(corner.x() + i % width, corner.y() + i / width));
        }
        return cells;
    }

    /** Returns an item in each cell of the blocks, each block a group that is named from {@code group-1} on. */
    public static List<ItemSpawn> items(List<List<Cell>> blocks, String kind, String group) {
        List<ItemSpawn> items = new ArrayList<>();
        for (int i = 0; i < blocks.size(); i++) {
            for (Cell cell : blocks.get(i)) {
                items.add(ItemSpawn.of(kind, cell).withGroup(group + "-" + (i + 1)));
            }
        }
        return items;
    }

    public static void requireRoom(String what, int wanted, int placed, int scene) {
        if (placed < wanted) {
            throw new InvalidDataException(
                    what, wanted + " " + what + " do not fit in scene " + scene + ", which has room for " + placed);
        }
    }

    public static int moves(Cell from, Cell to) {
        return Math.abs(from.x() - to.x()) + Math.abs(from.y() - to.y());
    }

    public List<Cell> shuffledCells() {
        List<Cell> cells = block(Cell.of(0, 0), cols, rows);
        for (int i = cells.size() - 1; i > 0; i--) {
            Collections.swap(cells, i, rng.nextInt(i + 1));
        }
        return cells;
    }

    public boolean toss() {
        return rng.nextInt(2) == 0;
    }

    /** Takes up to {@code count} rectangles of earth, lying either way round. */
    public List<List<Cell>> buryBlocks(int count, int longSide, int shortSide) {
        return buryBlocks(count, longSide, shortSide, false);
    }

    /** As {@link #buryBlocks}, but with earth between the rectangles while there is room. */
    public List<List<Cell>> buryBlocksApart(int count, int longSide, int shortSide) {
        List<List<Cell>> blocks = buryBlocks(count, longSide, shortSide, true);
        blocks.addAll(buryBlocks(count - blocks.size(), longSide, shortSide));
        return blocks;
    }

    private List<List<Cell>> buryBlocks(int count, int longSide, int shortSide, boolean apart) {
        List<List<Cell>> blocks = new ArrayList<>();
        for (Cell corner : count == 0 ? List.<Cell>of() : shuffledCells()) {
            boolean wide = toss();
            for (int turn = 0; turn < 2 && blocks.size() < count; turn++, wide = !wide) {
                List<Cell> block = block(corner, wide ? longSide : shortSide, wide ? shortSide : longSide);
                if (block.stream().allMatch(cell -> isFree(cell) && !(apart && touchesBuried(cell)))) {
                    block.forEach(this::take);
                    blocks.add(block);
                }
            }
        }
        return blocks;
    }

    /** Takes up to {@code count} cells of earth with no gap beneath: first those with room for a trap under them. */
    public List<Cell> buryObjects(int count) {
        List<Cell> buried = new ArrayList<>();
        for (boolean choosy : new boolean[] {true, false}) {
            for (Cell cell : buried.size() == count ? List.<Cell>of() : shuffledCells()) {
                Cell below = cell.neighbor(Direction.DOWN);
                boolean useful = cell.y() < rows - 3 && isFree(below) && isFree(cell.neighbor(Direction.UP));
                if (buried.size() < count && isFree(cell) && !isOpen(below) && (useful || !choosy)) {
                    take(cell);
                    buried.add(cell);
                }
            }
        }
        return buried;
    }

    private boolean touchesBuried(Cell cell) {
        return Arrays.stream(Direction.values())
                .map(cell::neighbor)
                .anyMatch(next -> contains(next) && !isFree(next) && !isOpen(next));
    }

    private boolean contains(Cell cell) {
        return cell.x() >= 0 && cell.x() < cols && cell.y() >= 0 && cell.y() < rows;
    }

    private int index(Cell cell) {
        return cell.y() * cols + cell.x();
    }
}
