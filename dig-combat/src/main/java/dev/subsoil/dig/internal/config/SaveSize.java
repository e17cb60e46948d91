package dev.subsoil.dig.internal.config;

import dev.subsoil.core.internal.schema.Measure;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.internal.config.keys.ConfigKeys;
import java.util.Set;
import java.util.TreeSet;

/** Sees that a config leaves room in a file for the largest state that play can reach. */
final class SaveSize {
    private static final int MOST_VALUES = 2_500_000;
    private static final int MOST_BYTES = 16_000_000;
    private static final int LONGEST_NAME = 200;

    private SaveSize() {}

    static void check(DigCombatConfig config, Place root) {
        Measure size = Measure.of(new ConfigKeys(), config, root);
        if (!root.isClean()) {
            return;
        } else if (size.values() > MOST_VALUES || size.bytes() > MOST_BYTES) {
            root.problem("the config is too large for its games to be saved: it takes " + size.values()
                    + " values and up to " + size.bytes() + " bytes of JSON, and the limits are " + MOST_VALUES
                    + " and " + MOST_BYTES + ". Draw things with symbols, or generate rounds with \"endless\"");
        }
        shortNames(config.enemies().keySet(), root.key("enemies"));
        shortNames(config.objectKinds().keySet(), root.key("objectKinds"));
        shortNames(config.itemKinds().keySet(), root.key("itemKinds"));
    }

    private static void shortNames(Set<String> names, Place at) {
        for (String name : new TreeSet<>(names)) {
            if (Measure.bytesOf(name) > LONGEST_NAME + "\"\"".length()) {
                at.key(name)
                        .problem("the name is too long, since a save repeats it for each one of its kind; it can have "
                                + LONGEST_NAME + " bytes, and a character outside ASCII counts as 3 or more");
            }
        }
    }
}
