package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.SavedRule;
import dev.subsoil.dig.rule.Scope;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Shows a rule what a save held of it, and notes which values it has read. */
final class SavedVariables implements SavedRule {
    private final InstalledRule saved;
    private final World old;
    private final Set<String> read = new HashSet<>();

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
    public long get(String variable) {
        RuleVariable found = saved.variableOfGame(variable);
        if (found == null) {
            throw new IllegalArgumentException(
                    "variable: " + Words.unknown(variable, "in the save", saved.variables.keySet()));
        }
        read.add(variable);
        return found.slot().get(old);
    }

    /** Lists each value that was neither read nor handed on to the rule's new version. */
    void listLosses(@Nullable InstalledRule successor, List<String> dropped) {
        for (RuleVariable variable : saved.variables.values()) {
            RuleVariable heir = successor == null ? null : successor.variables.get(variable.name());
            boolean handedOn = heir != null && (heir.scope() == variable.scope() || heir.scope() == Scope.GAME);
            if (!handedOn && has(variable.name()) && !read.contains(variable.name())) {
                dropped.add("the variable " + variable.fullName + ", which was "
                        + variable.slot().get(old));
            }
        }
    }
}
