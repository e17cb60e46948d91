package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import dev.subsoil.mines.internal.grid.TextGrid;
import dev.subsoil.mines.view.Geometry;
import java.util.Arrays;
import java.util.Collection;
import java.util.stream.IntStream;

/** Reads the layouts that hosts supply and that files hold. */
public final class SuppliedLayouts {
    private static final int MINE = 1;
    private static final int HOLE = 2;

    private SuppliedLayouts() {}

    /** Reads what {@link Layout#toString} writes, as squares that do not wrap. */
    public static Layout parse(String text) {
        TextGrid rows = TextGrid.parse(text, "layout", ".*X", "* for a mine and . for a safe cell");
        Grid grid = rows.grid();
        if (IntStream.range(0, grid.size()).anyMatch(index -> rows.code(index) == HOLE)) {
            if (IntStream.range(0, grid.size()).noneMatch(index -> rows.code(index) == MINE)) {
                throw new InvalidDataException("layout", "it has no mine, since X is a hole; use * for a mine");
            }
            String shape = grid.draw(index -> rows.code(index) == HOLE ? 'X' : '.');
            grid = new Grid(Geometry.ofShape(Arrays.asList(shape.split("\n", -1))));
        }
        return Layout.of(grid, index -> rows.code(index) == MINE);
    }

    public static Layout of(Grid grid, Collection<Cell> mines) {
        boolean[] mined = new boolean[grid.size()];
        Problems problems = new Problems();
        for (Cell mine : mines) {
            if (!grid.contains(mine.x(), mine.y())) {
                problems.add("mines", grid.outside(mine.x(), mine.y()));
            } else if (grid.isHole(grid.index(mine))) {
                problems.add("mines", mine + " is a hole in the shape; a mine must be on a cell");
            } else if (mined[grid.index(mine)]) {
                problems.add("mines", mine + " is listed twice; a cell holds one mine");
            } else {
                mined[grid.index(mine)] = true;
            }
        }
        problems.throwIfAny();
        return Layout.of(grid, index -> mined[index]);
    }

    /** Returns whether two grids have the same size and holes, so that the mines of one fit the other. */
    public static boolean haveSameCells(Grid one, Grid other) {
        return one.width() == other.width()
                && one.height() == other.height()
                && one.geometry().shape().equals(other.geometry().shape());
    }

    /** Returns a layout's mines on a grid with the same cells, where other ones may touch. */
    public static Layout on(Grid grid, Layout layout) {
        return grid.equals(layout.grid()) ? layout : Layout.of(grid, layout::isMine);
    }
}
