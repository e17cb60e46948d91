package dev.subsoil.mines.format;

import dev.subsoil.mines.internal.format.bytes.ClassicBoards;
import dev.subsoil.mines.internal.format.layout.SizedRows;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;

/** The {@code .mine} position of JSMinesweeper: a line {@code WIDTHxHEIGHTxMINES}, then one line of tiles a row. */
public final class MinePosition {
    private static final String NAME = ".mine";

    private MinePosition() {}

    /**
     * Reads a position. Digits are revealed, {@code F} and {@code O} are flags, and {@code H}, {@code I} and {@code ?}
     * are hidden, in either case. The format's own program guesses at short rows and stray characters; this refuses
     * them.
     *
     * @throws dev.subsoil.core.InvalidDataException if the header is missing, or the rows do not match it
     */
    public static PlayerView read(String text) {
        SizedRows rows = SizedRows.read(text, NAME, "012345678FOHI?", "0 to 8, H for a hidden cell and F for a flag");
        Grid grid = rows.cells().grid();
        return PlayerView.of(grid.width(), grid.height(), rows.mines(), cell -> {
            int code = rows.cells().code(grid.index(cell));
            return code <= 8 ? Tile.ofNumber(code) : code <= 10 ? Tile.FLAG : Tile.HIDDEN;
        });
    }

    /**
     * Writes a position. The format knows only numbers, flags and hidden cells, so other tiles become the last two.
     *
     * @throws dev.subsoil.core.InvalidDataException if the board has hexagons, wraps or has holes
     */
    public static String write(PlayerView view) {
        ClassicBoards.require(view.geometry(), "a .mine file");
        Grid grid = new Grid(view.width(), view.height());
        String rows = grid.draw(index -> {
            Tile tile = view.tile(grid.cell(index));
            return tile.isNumber() ? tile.symbol() : tile == Tile.FLAG || tile == Tile.WRONG_FLAG ? 'F' : 'H';
        });
        return view.width() + "x" + view.height() + "x" + view.totalMines() + "\n" + rows + "\n";
    }
}
