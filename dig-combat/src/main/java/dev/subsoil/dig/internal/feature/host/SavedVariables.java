package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.internal.world.LongSlot;
import dev.subsoil.dig.internal.world.TableSlot;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.SavedRule;
import dev.subsoil.dig.rule.Scope;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shows a rule what a save held of it, and notes which values it has read. */
final class SavedVariables implements SavedRule {
    private final InstalledRule saved;
    private final World old;
    private final Set<LongSlot> read = new HashSet<>();
    private final Set<RuleStore> readTables = new HashSet<>();

    SavedVariables(InstalledRule saved, World old) {
        this.saved = saved;
        this.old = old;
    }

    @Override
    public int version() {
        return saved.version;
    }

    @Override
    public boolean has(String variable) {
        return saved.variableOfGame(variable) != null;
    }

    @Override
    public long get(String variable, int seat) {
        RuleVariable found = saved.variableOfGame(variable);
        if (found == null) {
            throw new IllegalArgumentException(
                    "variable: " + Words.unknown(variable, "in the save", saved.variables.keySet()));
        }
        LongSlot slot = found.slot(Session.requireSeat(old, seat));
        read.add(slot);
        return slot.get(old);
    }

    @Override
    public long[] array(String name) {
        return table(name, true).values(old).clone();
    }

    @Override
    public long cell(String variable, int col, int row) {
        return table(variable, false).at(old, col, row);
    }

    private TableSlot table(String name, boolean ofArray) {
        List<String> names = new ArrayList<>();
        for (RuleStore table : saved.tables) {
            if (table.isArray() == ofArray) {
                if (table.name.equals(name)) {
                    readTables.add(table);
                    return table.table();
                }
                names.add(table.name);
            }
        }
        throw new IllegalArgumentException(
                (ofArray ? "array: " : "cell variable: ") + Words.unknown(name, "in the save", names));
    }

    @Override
    public int seatCount() {
        return old.players.length;
    }

    /** Lists each value that was neither read nor handed on to the rule's new version, in a game of so many seats. */
    void listLosses(@Nullable InstalledRule successor, int seats, List<String> dropped) {
        for (RuleVariable variable : saved.variables.values()) {
            RuleVariable heir = successor == null ? null : successor.variables.get(variable.name());
            boolean inherits = heir != null && (heir.scope() == variable.scope() || heir.scope() == Scope.GAME);
            int handedOn = heir == null || !inherits ? 0 : heir.ofSeats ? seats : 1;
            for (int seat = handedOn; has(variable.name()) && seat < (variable.ofSeats ? seatCount() : 1); seat++) {
                if (!read.contains(variable.slot(seat))) {
                    dropped.add("the variable " + variable.fullName + (variable.ofSeats ? " of seat " + seat : "")
                            + ", which was " + variable.slot(seat).get(old));
                }
            }
        }
        for (RuleStore table : saved.tables) {
            RuleStore heir = successor == null ? null : successor.heirOf(table);
            int kept = heir == null ? 0 : heir.isArray() ? heir.declared.length() : Integer.MAX_VALUE;
            if (!readTables.contains(table) && table.holdsAny(old, kept)) {
                dropped.add("the values of " + table.fullName + (kept == 0 ? "" : " from index " + kept + " on"));
            }
        }
    }
}
