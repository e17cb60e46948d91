package dev.subsoil.examples.menu;

import java.util.List;

/**
 * Something that the player chooses before a game, such as its difficulty.
 *
 * @param usual the index of the value that is chosen at first
 */
record Setting(String name, List<String> values, int usual) {
    /** Makes a setting whose first value is the usual one. */
    static Setting of(String name, String... values) {
        return new Setting(name, List.of(values), 0);
    }
}
