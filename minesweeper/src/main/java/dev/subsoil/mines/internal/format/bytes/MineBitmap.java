package dev.subsoil.mines.internal.format.bytes;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.internal.grid.CellList;
import dev.subsoil.mines.internal.grid.Grid;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** A layout as one bit a cell, in reading order from the high bit down. */
public final class MineBitmap {
    private MineBitmap() {}

    public static int length(Grid grid) {
        return (grid.size() + 7) / 8;
    }

    public static Board read(Grid grid, byte[] bits) {
        return board(grid, index -> (bits[index / 8] & (0x80 >> (index % 8))) != 0);
    }

    public static Board board(Grid grid, IntPredicate isMine) {
        int[] mines = IntStream.range(0, grid.size()).filter(isMine).toArray();
        return Board.of(grid.width(), grid.height(), new CellList(grid, mines, mines.length));
    }

    public static byte[] write(Board board) {
        Grid grid = new Grid(board.width(), board.height());
        byte[] bits = new byte[length(grid)];
        for (Cell mine : laidMines(board)) {
            bits[grid.index(mine) / 8] |= (byte) (0x80 >> (grid.index(mine) % 8));
        }
        return bits;
    }

    public static List<Cell> laidMines(Board board) {
        if (!board.isLaid()) {
            throw new IllegalStateException("the mines are not laid yet; reveal a cell first");
        }
        return board.mines();
    }
}
