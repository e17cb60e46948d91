package dev.subsoil.mines.internal.format.layout;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.internal.format.bytes.MineBitmap;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.TextGrid;

/** The {@code .board} file of David Hill's solver: a {@code .mine} position that also shows where the mines are. */
public final class HillBoard {
    private static final String NAME = ".board";
    private static final String SYMBOLS = "012345678HFmM";

    private HillBoard() {}

    public static Board read(String text) {
        SizedRows rows = SizedRows.read(
                text, NAME, SYMBOLS, "0 to 8, h for a hidden safe cell, m for a hidden mine and M for a flagged one");
        TextGrid cells = rows.cells();
        Grid grid = cells.grid();
        Board board = MineBitmap.board(grid, index -> Character.toLowerCase(SYMBOLS.charAt(cells.code(index))) == 'm');
        if (board.mineCount() != rows.mines()) {
            throw new InvalidDataException(
                    NAME, "the header gives " + rows.mines() + " mines, but the board has " + board.mineCount());
        }
        // Flags go first, since a board that is won takes no more.
        for (int index = 0; index < grid.size(); index++) {
            char symbol = SYMBOLS.charAt(cells.code(index));
            board = symbol == 'M' || symbol == 'F'
                    ? board.toggleFlag(grid.cell(index)).board()
                    : board;
        }
        for (int index = 0; index < grid.size(); index++) {
            board = cells.code(index) <= Grid.MAX_NEIGHBORS ? open(board, grid.cell(index), cells.code(index)) : board;
        }
        return board;
    }

    private static Board open(Board board, Cell cell, int number) {
        if (board.adjacentMines(cell) != number) {
            throw new InvalidDataException(
                    NAME, cell + " shows " + number + ", but it has " + board.adjacentMines(cell) + " mines around it");
        }
        return board.reveal(cell).board();
    }
}
