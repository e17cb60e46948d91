package dev.subsoil.examples.gdx;

import com.badlogic.gdx.maps.MapGroupLayer;
import com.badlogic.gdx.maps.MapLayer;
import com.badlogic.gdx.maps.MapLayers;
import com.badlogic.gdx.maps.MapProperties;
import com.badlogic.gdx.maps.tiled.TiledMap;
import com.badlogic.gdx.maps.tiled.TiledMapTile;
import com.badlogic.gdx.maps.tiled.TiledMapTileLayer;
import com.badlogic.gdx.maps.tiled.objects.TiledMapTileMapObject;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.dig.config.DigRound;
import java.util.Arrays;
import java.util.Optional;

/**
 * Turns a map from Tiled into a round. Each tile has a property {@code symbol}, which is its character in a config's
 * map. An upper layer covers a lower one, and a cell that no layer paints is earth.
 */
final class TiledRound {
    private final MapProperties properties;
    private final int cols;
    private final int rows;
    private final char[][] symbols;

    private TiledRound(MapProperties properties) {
        this.properties = properties;
        cols = properties.get("width", Integer.class);
        rows = properties.get("height", Integer.class);
        symbols = new char[rows][cols];
        Arrays.stream(symbols).forEach(row -> Arrays.fill(row, '#'));
    }

    /**
     * Returns the round of a map that was loaded with libGDX's usual parameters, under which y counts upwards.
     *
     * @throws SubsoilException if a tile has no symbol or lies off the map, or the time limit is no number
     */
    static DigRound of(TiledMap map) {
        TiledRound round = new TiledRound(map.getProperties());
        round.paint(map.getLayers());
        return DigRound.builder()
                .name(round.property("name").map(String::valueOf))
                .timeLimit(round.property("timeLimit").map(TiledRound::seconds))
                .map(Arrays.stream(round.symbols).map(String::new).toList())
                .build();
    }

    private void paint(MapLayers layers) {
        for (MapLayer layer : layers) {
            if (!layer.isVisible()) {
                continue;
            }
            if (layer instanceof MapGroupLayer group) {
                paint(group.getLayers());
            } else if (layer instanceof TiledMapTileLayer tiles) {
                paintCells(tiles);
            } else {
                paintObjects(layer);
            }
        }
    }

    private void paintCells(TiledMapTileLayer layer) {
        for (int up = 0; up < rows; up++) {
            for (int x = 0; x < cols; x++) {
                TiledMapTileLayer.Cell cell = layer.getCell(x, up);
                if (cell != null) {
                    paint(layer, cell.getTile(), x, up);
                }
            }
        }
    }

    /** A tile that was placed freely goes to the nearest cell. Shapes and text are a designer's notes. */
    private void paintObjects(MapLayer layer) {
        for (TiledMapTileMapObject object : layer.getObjects().getByType(TiledMapTileMapObject.class)) {
            int x = Math.round(object.getX() / properties.get("tilewidth", Integer.class));
            int up = Math.round(object.getY() / properties.get("tileheight", Integer.class));
            if (object.isVisible()) {
                paint(layer, object.getTile(), x, up);
            }
        }
    }

    private void paint(MapLayer layer, TiledMapTile tile, int x, int up) {
        int y = rows - 1 - up;
        String place = "layer \"" + layer.getName() + "\": the tile at (" + x + "," + y + ")";
        if (x < 0 || x >= cols || y < 0 || y >= rows) {
            throw new SubsoilException(place + " is off the map, which is " + cols + " x " + rows);
        }
        if (!(tile.getProperties().get("symbol") instanceof String symbol) || symbol.length() != 1) {
            throw new SubsoilException(place + " needs a string property \"symbol\" of one character in its tileset");
        }
        symbols[y][x] = symbol.charAt(0);
    }

    private Optional<Object> property(String name) {
        return Optional.ofNullable(properties.get(name));
    }

    private static double seconds(Object timeLimit) {
        if (timeLimit instanceof Number number) {
            return number.doubleValue();
        }
        throw new SubsoilException(
                "timeLimit: \"" + timeLimit + "\" is not a number; give the property the type int or float");
    }
}
