package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.internal.world.TableSlot;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;

/** The arrays and cell variables of all of a game's rules, by the names that a host knows them by. */
public final class RuleTables {
    private final Map<String, TableSlot> arrays = new HashMap<>();
    private final Map<String, TableSlot> cells = new HashMap<>();

    RuleTables(List<InstalledRule> rules) {
        for (InstalledRule rule : rules) {
            for (RuleStore store : rule.tables) {
                (store.isArray() ? arrays : cells).put(store.fullName, store.table());
            }
        }
    }

    public Set<String> cellNames() {
        return Collections.unmodifiableSet(new TreeSet<>(cells.keySet()));
    }

    public TableSlot array(String name) {
        return find(arrays, name, "an array of this game's rules");
    }

    public TableSlot cells(String name) {
        return find(cells, name, "a cell variable of this game's rules");
    }

    private static TableSlot find(Map<String, TableSlot> tables, String name, String what) {
        TableSlot table = tables.get(name);
        if (table == null) {
            throw new IllegalArgumentException("name: " + Words.unknown(name, what, new TreeSet<>(tables.keySet())));
        }
        return table;
    }
}
