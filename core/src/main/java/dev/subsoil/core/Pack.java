package dev.subsoil.core;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A named set of rules with the packs that it builds on, for hosts that assemble an engine from parts.
 *
 * @param <A> the object through which the rules are used
 * @param name what identifies the pack
 * @param requires the packs to install first
 * @param api the entry point of the rules
 */
public record Pack<A>(String name, List<Pack<?>> requires, A api) {
    /** Makes a pack. */
    public Pack {
        requires = List.copyOf(requires);
    }

    /** Returns the packs and all that they need in the order to install them: each name once, dependencies first. */
    public static List<Pack<?>> compose(Pack<?>... packs) {
        Map<String, Pack<?>> installed = new LinkedHashMap<>();
        for (Pack<?> pack : packs) {
            pack.installInto(installed);
        }
        return List.copyOf(installed.values());
    }

    private void installInto(Map<String, Pack<?>> installed) {
        if (!installed.containsKey(name)) {
            requires.forEach(required -> required.installInto(installed));
            installed.putIfAbsent(name, this);
        }
    }
}
