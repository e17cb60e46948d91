package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Containers.mapOf;
import static dev.subsoil.core.internal.schema.Shapes.DIRECTION;
import static dev.subsoil.core.internal.schema.Shapes.FLAG;
import static dev.subsoil.core.internal.schema.Shapes.NAME;
import static dev.subsoil.core.internal.schema.Shapes.TEXT;
import static dev.subsoil.core.internal.schema.Shapes.choice;
import static dev.subsoil.core.internal.schema.Shapes.number;
import static dev.subsoil.core.internal.schema.Shapes.whole;
import static dev.subsoil.dig.internal.config.keys.Bounds.ENEMY_KIND;
import static dev.subsoil.dig.internal.config.keys.Bounds.ITEM_KIND;
import static dev.subsoil.dig.internal.config.keys.Bounds.OBJECT_KIND;
import static dev.subsoil.dig.internal.config.keys.Bounds.POSITIVE_COUNT;
import static dev.subsoil.dig.internal.config.keys.Bounds.POSITIVE_FACTOR;
import static dev.subsoil.dig.internal.config.keys.Bounds.manyOf;

import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.SymbolDef;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.config.rounds.Drawing;
import dev.subsoil.dig.internal.field.Limits;
import java.util.Set;
import java.util.TreeSet;

/** The keys of the earth's grain and layers, and of the characters that maps are drawn with. */
final class FieldKeys extends Struct<FieldDef> {
    private static final int EVERY_CHARACTER = Character.MAX_VALUE + 1;
    private static final Shape<Terrain> TERRAIN = choice(Terrain.values(), "a terrain");

    FieldKeys() {
        super(FieldDef.class);
    }

    @Override
    public FieldDef blank() {
        return FieldDef.builder().build();
    }

    @Override
    public FieldDef visit(Keys keys, FieldDef field) {
        return field.withSubdivisions(keys.defaulted("subdivisions", whole(3, 16), field.subdivisions()))
                .withTunnelWidth(keys.defaulted("tunnelWidth", number(0.05, 0.95), field.tunnelWidth()))
                .withStrata(keys.defaulted("strata", manyOf(whole(0, Limits.SIDE - 1)), field.strata()))
                .withLegend(keys.defaulted("legend", mapOf(TEXT, TERRAIN, EVERY_CHARACTER), field.legend()))
                .withSymbols(keys.whenUsed("symbols", mapOf(TEXT, new Symbol(), Limits.PER_ROUND), field.symbols()));
    }

    @Override
    protected void relate(FieldDef field, Place at) {
        Bounds.rising(field.strata(), Limits.SIDE - 1, at.key("strata"));
        singleCharacters(field.legend().keySet(), at.key("legend"));
        singleCharacters(field.symbols().keySet(), at.key("symbols"));
        for (String symbol : new TreeSet<>(field.symbols().keySet())) {
            if (field.legend().containsKey(symbol)) {
                at.key("symbols").key(symbol).problem(Words.quote(symbol) + " is in the legend too; keep one");
            }
        }
    }

    private static void singleCharacters(Set<String> keys, Place at) {
        for (String key : new TreeSet<>(keys)) {
            if (key.length() != 1) {
                boolean wide = key.codePointCount(0, key.length()) == 1;
                at.key(key)
                        .problem(Words.quote(key)
                                + (wide
                                        ? " is beyond U+FFFF, as most emoji are, and would take two cells of a map"
                                        : " is not a single character"));
            }
        }
    }

    private static final class Symbol extends Struct<SymbolDef> {
        Symbol() {
            super(SymbolDef.class);
        }

        @Override
        public SymbolDef blank() {
            return SymbolDef.builder().build();
        }

        @Override
        public SymbolDef visit(Keys keys, SymbolDef symbol) {
            return symbol.withPlayer(keys.whenUsed("player", FLAG, symbol.player()))
                    .withEnemy(keys.optional("enemy", ENEMY_KIND, symbol.enemy()))
                    .withDirection(keys.optional("direction", DIRECTION, symbol.direction()))
                    .withObject(keys.optional("object", OBJECT_KIND, symbol.object()))
                    .withItem(keys.optional("item", NAME, symbol.item()))
                    .withGroup(keys.optional("group", TEXT, symbol.group()))
                    .withNest(keys.optional("nest", POSITIVE_COUNT, symbol.nest()))
                    .withGate(keys.optional("gate", ITEM_KIND, symbol.gate()))
                    .withTerrain(keys.optional("terrain", TERRAIN, symbol.terrain()))
                    .withDigFactor(keys.optional("digFactor", POSITIVE_FACTOR, symbol.digFactor()));
        }

        @Override
        protected void relate(SymbolDef symbol, Place at) {
            if (symbol.direction().isPresent() && !symbol.enemy().isPresent()) {
                at.key("direction").problem("only an enemy faces a way, and this symbol has no \"enemy\"");
            }
            if (symbol.group().isPresent() && !symbol.item().isPresent()) {
                at.key("group").problem("only an item has a group, and this symbol has no \"item\"");
            }
            if (symbol.gate().isPresent() && Drawing.terrainUnder(symbol) != Terrain.BEDROCK) {
                at.key("terrain").problem("a gate is bedrock until it opens; leave \"terrain\" out");
            }
            if (symbol.digFactor().isPresent() && Drawing.terrainUnder(symbol) != Terrain.EARTH) {
                at.key("digFactor")
                        .problem("only earth is dug, and this symbol's cell is "
                                + Words.of(Drawing.terrainUnder(symbol)));
            }
            if (symbol.equals(blank())) {
                at.problem(
                        "stands for nothing; give it a \"player\", \"enemy\", \"object\", \"item\", \"nest\", \"gate\", \"terrain\" or \"digFactor\"");
            }
        }
    }
}
