package dev.subsoil.examples.menu;

import java.util.HashMap;
import java.util.Map;

/** The value of each of a game's settings. One that the player has not changed has its usual value. */
record Setup(Map<Setting, Integer> changed) {
    static final Setup USUAL = new Setup(Map.of());

    String value(Setting setting) {
        return setting.values().get(index(setting));
    }

    int index(Setting setting) {
        return changed.getOrDefault(setting, setting.usual());
    }

    Setup with(Setting setting, int index) {
        Map<Setting, Integer> next = new HashMap<>(changed);
        next.put(setting, index);
        return new Setup(Map.copyOf(next));
    }

    Setup with(Setting setting, String value) {
        return with(setting, setting.values().indexOf(value));
    }
}
