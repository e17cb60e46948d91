package dev.subsoil.mines.kit;

import java.util.Optional;

/**
 * Where the kit's 40 x 25 tiles lie on a screen. When the area does not divide evenly, tiles differ by a pixel.
 *
 * @param left the x of the first pixel of tile (1,1)
 * @param top the y of that pixel
 * @param width the pixels across all 40 columns
 * @param height the pixels down all 25 rows
 */
public record PixelGrid(int left, int top, int width, int height) {
    /** A whole screen of 640 x 480, where a tile is 16 pixels by 19.2. */
    public static final PixelGrid VGA = new PixelGrid(0, 0, 640, 480);

    /**
     * A point on the screen.
     *
     * @param x pixels from the left
     * @param y pixels from the top
     */
    public record Pixel(int x, int y) {}

    /**
     * The pixels of one tile.
     *
     * @param x the leftmost
     * @param y the topmost
     * @param width how many across
     * @param height how many down
     */
    public record Bounds(int x, int y, int width, int height) {}

    /**
     * Makes a grid.
     *
     * @throws IllegalArgumentException if a tile would be less than a pixel either way
     */
    public PixelGrid {
        if (width < TilePosition.COLUMNS || height < TilePosition.ROWS) {
            throw new IllegalArgumentException("size: " + width + " x " + height
                    + " pixels is too small; it must be at least 40 x 25, one pixel a tile");
        }
    }

    /** Returns a grid that starts at a pixel and whose tiles all have one size, in pixels. */
    public static PixelGrid ofTileSize(int left, int top, int tileWidth, int tileHeight) {
        return new PixelGrid(
                left,
                top,
                Math.multiplyExact(tileWidth, TilePosition.COLUMNS),
                Math.multiplyExact(tileHeight, TilePosition.ROWS));
    }

    /** Returns the tile under a pixel, or none beyond the 40 x 25. */
    public Optional<TilePosition> pixelToTile(int x, int y) {
        long across = (long) x - left;
        long down = (long) y - top;
        if (across < 0 || across >= width || down < 0 || down >= height) {
            return Optional.empty();
        }
        return Optional.of(new TilePosition(
                (int) (across * TilePosition.COLUMNS / width) + 1, (int) (down * TilePosition.ROWS / height) + 1));
    }

    /** Returns the pixel at the centre of a tile. */
    public Pixel tileToPixel(int x, int y) {
        Bounds tile = bounds(x, y);
        return new Pixel(tile.x() + tile.width() / 2, tile.y() + tile.height() / 2);
    }

    /** Returns exactly the pixels that convert to a tile. */
    public Bounds bounds(int x, int y) {
        TilePosition.check(x, y);
        int tileLeft = edge(x - 1, width, TilePosition.COLUMNS);
        int tileTop = edge(y - 1, height, TilePosition.ROWS);
        return new Bounds(
                left + tileLeft,
                top + tileTop,
                edge(x, width, TilePosition.COLUMNS) - tileLeft,
                edge(y, height, TilePosition.ROWS) - tileTop);
    }

    private static int edge(int tilesBefore, int pixels, int tiles) {
        return (int) (((long) tilesBefore * pixels + tiles - 1) / tiles);
    }
}
