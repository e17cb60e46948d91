package dev.subsoil.dig.internal.config;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.config.SymbolDef;
import dev.subsoil.dig.internal.config.rounds.Layouts;
import dev.subsoil.dig.internal.field.Limits;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Checks that a round's map is a rectangle of known characters, and that it draws no more players and nests than a round can have. */
final class MapCheck {

    /** Each faulty row looks through this many characters for a suggestion, however long the legend is. */
    private static final int MOST_CHOICES = 256;

    private MapCheck() {}

    /** Returns whether the map can be read. */
    static boolean check(FieldDef field, DigRound round, Place at) {
        List<String> map = round.map();
        Place rows = at.key("map");
        if (rows.isFaulted()) {
            return false;
        }
        int cols = map.get(0).length();
        if (cols < 1 || cols > Limits.SIDE) {
            rows.index(0).problem("has " + cols + " cells; a row must have 1 to " + Limits.SIDE);
            return false;
        }
        boolean sound = true;
        for (int y = 0; y < map.size() && !at.isFull(); y++) {
            sound &= checkRow(field, map.get(y), cols, rows.index(y));
        }
        return sound && !at.isFull() && (field.symbols().isEmpty() || drawsNoSurplus(field, round, rows));
    }

    private static boolean checkRow(FieldDef field, String row, int cols, Place at) {
        for (int x = 0; x < row.length(); x++) {
            if (Layouts.terrain(field, row.charAt(x)) == null) {
                at.problem("at column " + x + ", " + unknown(field, row.codePointAt(x)));
                return false;
            }
        }
        if (row.length() != cols) {
            at.problem("has " + row.length() + " cells, but the first row has " + cols);
        }
        return row.length() == cols;
    }

    private static String unknown(FieldDef field, int character) {
        Set<String> known = new TreeSet<>(List.of("#", ".", "~", "X"));
        for (Set<String> own : List.of(field.symbols().keySet(), field.legend().keySet())) {
            for (Iterator<String> key = own.iterator(); key.hasNext() && known.size() < MOST_CHOICES; ) {
                known.add(key.next());
            }
        }
        String typed = new String(Character.toChars(character));
        // A space or a look-alike from a word processor cannot be told by eye.
        String code = character > ' ' && character <= '~' ? "" : codeOf(character) + " ";
        return code
                + Words.unknown(
                        typed,
                        field.symbols().isEmpty() ? "in the legend" : "in the legend or among the symbols",
                        known);
    }

    private static boolean drawsNoSurplus(FieldDef field, DigRound round, Place rows) {
        int players = 0;
        Cell nest = round.nest().isPresent() ? round.nest().get().at() : null;
        for (int y = 0; y < round.map().size(); y++) {
            String row = round.map().get(y);
            for (int x = 0; x < row.length(); x++) {
                SymbolDef symbol = field.symbols().get(row.substring(x, x + 1));
                if (symbol == null) {
                    continue;
                }
                Cell cell = Cell.of(x, y);
                String surplus = symbol.player() ? surplusPlayer(round, players++, cell) : null;
                if (symbol.nest().isPresent()) {
                    surplus = nest == null ? surplus : "a second nest; the round has one at " + nest;
                    nest = cell;
                }
                if (surplus != null) {
                    rows.index(y)
                            .problem("at column " + x + ", " + Words.quote(row.substring(x, x + 1)) + " is " + surplus);
                    return false;
                }
            }
        }
        return true;
    }

    /** Says why a seat cannot start where the map draws it, or returns null. A round that lists starts too must agree. */
    private static @Nullable String surplusPlayer(DigRound round, int seat, Cell cell) {
        if (seat >= Limits.SEATS) {
            return "a fifth player; a game has " + Limits.SEATS + " seats at most";
        } else if (seat == 0) {
            Cell listed = round.player().orElse(cell);
            return listed.equals(cell) ? null : "a second player; the round has one at " + listed;
        }
        List<Cell> listed = round.otherPlayers();
        return listed.isEmpty()
                        || (seat <= listed.size() && listed.get(seat - 1).equals(cell))
                ? null
                : "the start of seat " + seat + ", but otherPlayers has " + listed + "; draw the starts or list them";
    }

    private static String codeOf(int character) {
        String digits = Integer.toHexString(character).toUpperCase(Locale.ROOT);
        return "U+" + "0000".substring(Math.min(4, digits.length())) + digits;
    }
}
