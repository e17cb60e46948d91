package dev.subsoil.dig.internal.config.rounds;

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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** Reads the things that a map draws with the field's symbols. */
public final class Drawing {
    private Drawing() {}

    public static Terrain terrainUnder(SymbolDef symbol) {
        boolean stands =
                symbol.player() || symbol.enemy().isPresent() || symbol.nest().isPresent();
        return symbol.terrain()
                .orElse(symbol.gate().isPresent() ? Terrain.BEDROCK : stands ? Terrain.TUNNEL : Terrain.EARTH);
    }

    /** Returns the characters that stand for earth of its own hardness in a round as it is played, in their order. */
    public static List<String> earthKinds(FieldDef field) {
        Map<Double, Character> bare = bareEarth(field);
        Set<String> kinds = new TreeSet<>();
        for (Map.Entry<String, SymbolDef> symbol : field.symbols().entrySet()) {
            if (symbol.getValue().digFactor().isPresent()) {
                kinds.add(String.valueOf(
                        earthUnder(symbol.getValue(), symbol.getKey().charAt(0), bare)));
            }
        }
        return List.copyOf(kinds);
    }

    /** Returns the round that a text draws, one row a line. */
    public static DigRound listed(FieldDef field, String text) {
        return listed(
                field, DigRound.builder().addMap(text.trim().split("\n", -1)).build());
    }

    /** Returns the round with what it draws added to its lists, in reading order, and with terrain in their place. */
    public static DigRound listed(FieldDef field, DigRound round) {
        if (field.symbols().isEmpty()) {
            return round;
        }
        DigRound.Builder listed = round.toBuilder();
        List<String> map = new ArrayList<>();
        List<Cell> starts = new ArrayList<>();
        Map<Double, Character> bare = bareEarth(field);
        boolean drawn = false;
        for (String row : round.map()) {
            char[] cells = row.toCharArray();
            for (int x = 0; x < cells.length; x++) {
                SymbolDef symbol = field.symbols().get(String.valueOf(cells[x]));
                if (symbol != null) {
                    if (symbol.player()) {
                        starts.add(Cell.of(x, map.size()));
                    }
                    place(symbol, Cell.of(x, map.size()), listed);
                    cells[x] = symbol.digFactor().isPresent()
                            ? earthUnder(symbol, cells[x], bare)
                            : plain(field, terrainUnder(symbol), cells[x]);
                    drawn = true;
                }
            }
            map.add(new String(cells));
        }
        if (!starts.isEmpty()) {
            listed.player(starts.get(0));
        }
        if (starts.size() > 1 && round.otherPlayers().isEmpty()) {
            listed.otherPlayers(starts.subList(1, starts.size()));
        }
        return drawn ? listed.map(map).build() : round;
    }

    /** A symbol stays in the map if the field has given its terrain's usual character another meaning. */
    private static char plain(FieldDef field, Terrain terrain, char symbol) {
        char usual = Layouts.USUAL.charAt(terrain.ordinal());
        return Layouts.terrain(field, usual) == terrain && !field.symbols().containsKey(String.valueOf(usual))
                ? usual
                : symbol;
    }

    /** A gem in clay leaves clay behind, if a symbol draws earth of that hardness and nothing else. */
    private static char earthUnder(SymbolDef symbol, char character, Map<Double, Character> bare) {
        return isBareEarth(symbol)
                ? character
                : bare.getOrDefault(symbol.digFactor().get(), character);
    }

    /** Returns, for each hardness, the first symbol that draws such earth and nothing else. */
    private static Map<Double, Character> bareEarth(FieldDef field) {
        Map<Double, Character> bare = new HashMap<>();
        for (Map.Entry<String, SymbolDef> symbol : field.symbols().entrySet()) {
            if (isBareEarth(symbol.getValue()) && symbol.getKey().length() == 1) {
                bare.merge(
                        symbol.getValue().digFactor().get(),
                        symbol.getKey().charAt(0),
                        (one, other) -> one < other ? one : other);
            }
        }
        return bare;
    }

    private static boolean isBareEarth(SymbolDef symbol) {
        return symbol.digFactor().isPresent()
                && !(symbol.player()
                        || symbol.enemy().isPresent()
                        || symbol.nest().isPresent()
                        || symbol.object().isPresent()
                        || symbol.item().isPresent());
    }

    private static void place(SymbolDef symbol, Cell at, DigRound.Builder round) {

        if (symbol.enemy().isPresent()) {
            round.addEnemies(EnemySpawn.of(symbol.enemy().get(), at).withDirection(symbol.direction()));
        }
        if (symbol.object().isPresent()) {
            round.addObjects(ObjectSpawn.of(symbol.object().get(), at));
        }
        if (symbol.item().isPresent()) {
            round.addItems(ItemSpawn.of(symbol.item().get(), at).withGroup(symbol.group()));
        }
        if (symbol.nest().isPresent()) {
            round.nest(NestSpawn.of(at, symbol.nest().get()));
        }
        if (symbol.gate().isPresent()) {
            round.addGates(GateSpawn.of(symbol.gate().get(), at));
        }
    }
}
