package dev.subsoil.mines.kit;

/**
 * A place in the kit's coordinates, which count from 1.
 *
 * @param x the column, 1 to 40
 * @param y the row, 1 to 25
 */
public record TilePosition(int x, int y) {
    /** The number of columns that a field can use. */
    public static final int COLUMNS = 40;

    /** The number of rows that a field can use. */
    public static final int ROWS = 25;

    /**
     * Makes a position.
     *
     * @throws IllegalArgumentException if it is outside 40 x 25
     */
    public TilePosition {
        check(x, y);
    }

    static void check(int x, int y) {
        if (x < 1 || x > COLUMNS || y < 1 || y > ROWS) {
            throw new IllegalArgumentException(
                    "tile: (" + x + "," + y + ") is outside the kit's tiles, which run from (1,1) to (40,25)");
        }
    }

    @Override
    public String toString() {
        return "(" + x + "," + y + ")";
    }
}
