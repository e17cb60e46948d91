package dev.subsoil.mines.internal.format.bytes;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.internal.grid.Grid;
import java.util.ArrayList;
import java.util.List;

/** The ways in which binary files list their mines, at two bytes each. */
public enum MineList {
    COLUMN_FIRST_FROM_0(false, 0),
    COLUMN_FIRST_FROM_1(false, 1),
    ROW_FIRST_FROM_1(true, 1);

    private final boolean rowFirst;
    private final int origin;

    MineList(boolean rowFirst, int origin) {
        this.rowFirst = rowFirst;
        this.origin = origin;
    }

    /** Reads a byte each of width and height, two of the mine count, and then the list. */
    public Board readWithSize(ByteReader in) {
        int width = in.u8();
        int height = in.u8();
        return read(in, width, height, in.u16());
    }

    public Board read(ByteReader in, int width, int height, int count) {
        in.enter("the list of " + count + " mines");
        List<Cell> mines = new ArrayList<>();
        while (mines.size() < count) {
            mines.add(cell(in.u8(), in.u8()));
        }
        return Board.of(width, height, mines);
    }

    /** Returns whether every mine of a list lies on the board, as far as the bytes go. */
    public boolean fits(byte[] bytes, int start, Grid grid, int count) {
        for (int at = start; at + 1 < Math.min(bytes.length, start + 2 * count); at += 2) {
            Cell mine = cell(bytes[at] & 0xFF, bytes[at + 1] & 0xFF);
            if (!grid.contains(mine.x(), mine.y())) {
                return false;
            }
        }
        return count > 0 && count < grid.size();
    }

    private Cell cell(int first, int second) {
        return rowFirst ? Cell.of(second - origin, first - origin) : Cell.of(first - origin, second - origin);
    }
}
