package dev.subsoil.dig.internal.layout;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.SymbolDef;
import dev.subsoil.dig.config.TunnelSpec;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.field.Earth;
import dev.subsoil.dig.internal.field.Ground;
import dev.subsoil.dig.internal.field.Units;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** Turns a round's map and tunnels into earth. */
public final class Layouts {
    private Layouts() {}

    /** Returns every character that a map may hold, symbols included, with the terrain under it. */
    public static Map<String, Terrain> legend(FieldDef field) {
        Map<String, Terrain> legend =
                new TreeMap<>(Map.of("#", Terrain.EARTH, ".", Terrain.TUNNEL, "~", Terrain.SKY, "X", Terrain.BEDROCK));
        legend.putAll(field.legend());
        for (Map.Entry<String, SymbolDef> symbol : field.symbols().entrySet()) {
            legend.put(symbol.getKey(), Drawing.terrainUnder(symbol.getValue()));
        }
        return legend;
    }

    /** The map must be a rectangle of the legend's characters. */
    public static Ground ground(FieldDef field, List<String> map) {
        Map<Character, Terrain> legend = new HashMap<>();
        for (Map.Entry<String, Terrain> entry : legend(field).entrySet()) {
            legend.put(entry.getKey().charAt(0), entry.getValue());
        }
        int cols = map.get(0).length();
        Terrain[] terrain = new Terrain[cols * map.size()];
        for (int cell = 0; cell < terrain.length; cell++) {
            terrain[cell] =
                    Objects.requireNonNull(legend.get(map.get(cell / cols).charAt(cell % cols)));
        }
        return new Ground(cols, map.size(), field.subdivisions(), field.tunnelWidth(), terrain);
    }

    /** The tunnels must be straight and clear of bedrock. */
    public static Earth earth(Ground ground, List<TunnelSpec> tunnels) {
        Earth earth = new Earth(ground);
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
