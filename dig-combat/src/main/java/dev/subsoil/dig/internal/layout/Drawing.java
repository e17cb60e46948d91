package dev.subsoil.dig.internal.layout;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.GateSpawn;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.NestSpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.SymbolDef;
import dev.subsoil.dig.field.Terrain;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Reads the things that a map draws with the field's symbols. */
public final class Drawing {
    private Drawing() {}

    public static Terrain terrainUnder(SymbolDef symbol) {
        boolean stands =
                symbol.player() || symbol.enemy().isPresent() || symbol.nest().isPresent();
        return symbol.terrain()
                .orElse(symbol.gate().isPresent() ? Terrain.BEDROCK : stands ? Terrain.TUNNEL : Terrain.EARTH);
    }

    /** Returns the round with what it draws added to its lists, in reading order, and with terrain in their place. */
    public static DigRound listed(FieldDef field, DigRound round) {
        if (field.symbols().isEmpty()) {
            return round;
        }
        Map<Terrain, Character> plain = plainCharacters(field);
        DigRound.Builder listed = round.toBuilder();
        List<String> map = new ArrayList<>();
        boolean drawn = false;
        for (String row : round.map()) {
            char[] cells = row.toCharArray();
            for (int x = 0; x < cells.length; x++) {
                SymbolDef symbol = field.symbols().get(String.valueOf(cells[x]));
                if (symbol != null) {
                    place(symbol, Cell.of(x, map.size()), listed);
                    cells[x] = plain.getOrDefault(terrainUnder(symbol), cells[x]);
                    drawn = true;
                }
            }
            map.add(new String(cells));
        }
        return drawn ? listed.map(map).build() : round;
    }

    /** Returns a character for each terrain. One is lacking only if the field has given its usual one another meaning. */
    public static Map<Terrain, Character> plainCharacters(FieldDef field) {
        Map<Terrain, Character> plain = new EnumMap<>(Terrain.class);
        for (Map.Entry<String, Terrain> entry : Layouts.legend(field).entrySet()) {
            boolean usual = "#.~X".contains(entry.getKey());
            if (!field.symbols().containsKey(entry.getKey()) && (usual || !plain.containsKey(entry.getValue()))) {
                plain.put(entry.getValue(), entry.getKey().charAt(0));
            }
        }
        return plain;
    }

    private static void place(SymbolDef symbol, Cell at, DigRound.Builder round) {
        if (symbol.player()) {
            round.player(at);
        }
        symbol.enemy()
                .ifPresent(kind -> round.addEnemies(EnemySpawn.of(kind, at).withDirection(symbol.direction())));
        symbol.object().ifPresent(kind -> round.addObjects(ObjectSpawn.of(kind, at)));
        symbol.item().ifPresent(kind -> round.addItems(ItemSpawn.of(kind, at).withGroup(symbol.group())));
        symbol.nest().ifPresent(count -> round.nest(NestSpawn.of(at, count)));
        symbol.gate().ifPresent(item -> round.addGates(GateSpawn.of(item, at)));
    }
}
