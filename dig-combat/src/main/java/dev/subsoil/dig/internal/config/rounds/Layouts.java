package dev.subsoil.dig.internal.config.rounds;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.SymbolDef;
import dev.subsoil.dig.config.TunnelSpec;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Grid;
import dev.subsoil.dig.internal.field.Units;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns a round's map and tunnels into earth. */
public final class Layouts {
    /** The character of each terrain, in the order of that enum, unless a field gives it another meaning. */
    static final String USUAL = "#.~X";

    private static final List<Terrain> TERRAINS = List.of(Terrain.values());

    private Layouts() {}

    /** Returns the terrain that a character of a map stands for or stands on, or null if the field does not know it. */
    public static @Nullable Terrain terrain(FieldDef field, char character) {
        if (!field.symbols().isEmpty() || !field.legend().isEmpty()) {
            String key = String.valueOf(character);
            SymbolDef symbol = field.symbols().get(key);
            Terrain own = symbol == null ? field.legend().get(key) : Drawing.terrainUnder(symbol);
            if (own != null) {
                return own;
            }
        }
        int usual = USUAL.indexOf(character);
        return usual < 0 ? null : TERRAINS.get(usual);
    }

    /** Returns the terrain of each cell, row by row. The map must be a rectangle of the field's characters. */
    public static Terrain[] terrain(FieldDef field, List<String> map) {
        int cols = map.get(0).length();
        Terrain[] terrain = new Terrain[cols * map.size()];
        for (int cell = 0; cell < terrain.length; cell++) {
            terrain[cell] =
                    Objects.requireNonNull(terrain(field, map.get(cell / cols).charAt(cell % cols)));
        }
        return terrain;
    }

    /** The map must be a rectangle of the legend's characters. */
    public static Grid grid(FieldDef field, List<String> map) {
        return new Grid(
                map.get(0).length(), map.size(), field.subdivisions(), field.tunnelWidth(), terrain(field, map));
    }

    /** The tunnels must be straight and clear of bedrock. */
    public static Earth earth(Grid grid, List<TunnelSpec> tunnels) {
        Earth earth = new Earth(grid);
        for (TunnelSpec tunnel : tunnels) {
            boolean horizontal = tunnel.from().y() == tunnel.to().y();
            int from = (horizontal ? tunnel.from().x() : tunnel.from().y()) * Units.CELL;
            int to = (horizontal ? tunnel.to().x() : tunnel.to().y()) * Units.CELL;
            earth.carve(
                    horizontal,
                    horizontal ? tunnel.from().y() : tunnel.from().x(),
                    Math.min(from, to),
                    Math.max(from, to));
        }
        return earth;
    }

    /** Returns the corners of a round's walk-in, ending on the start; none if it has no walk-in. */
    public static List<Cell> walkIn(DigRound round, Cell start) {
        List<Cell> corners = new ArrayList<>(round.intro());
        if (!corners.isEmpty() && !corners.get(corners.size() - 1).equals(start)) {
            corners.add(start);
        }
        return corners;
    }
}
