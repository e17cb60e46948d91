package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.rule.Scope;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;

/**
 * All that a save says of a rule, which is enough to read and show the save without the rule's code. The maps are
 * sorted, so that the order of a rule's declarations cannot matter.
 *
 * @param ofSeats the names of those variables of which each of several seats has its own
 */
public record RuleManifest(
        String id,
        int version,
        SortedMap<String, Scope> variables,
        SortedSet<String> ofSeats,
        SortedMap<String, Store> stores,
        SortedMap<String, WeaponDef> weapons) {
    /** Of variables, and of weapons. */
    public static final int MOST_DECLARATIONS = 256;

    /** Every enemy of a save has these, so they are fewer. */
    public static final int MOST_ENEMY_VARIABLES = 16;

    /** Describes how the rule that a file was played with differs from this one. */
    public Optional<String> differenceFrom(RuleManifest saved) {
        String rule = "rule " + Words.quote(id);
        if (saved.version != version) {
            return Optional.of("it was played with version " + saved.version + " of " + rule + ", but version "
                    + version + " was supplied; supply that version, or if this is a save, upgrade it");
        }
        return saved.equals(this)
                ? Optional.empty()
                : Optional.of("it was played with a " + rule + " that declared " + saved.declarations()
                        + ", but the one supplied declares " + declarations()
                        + "; give a rule that has changed a new version");
    }

    /** Says why this rule cannot join a round that began under others: it would miss the hooks that set it up. */
    public Optional<String> obstacleToJoining(List<RuleManifest> earlier) {
        for (RuleManifest old : earlier) {
            if (old.id.equals(id)) {
                for (Map.Entry<String, Store> store : stores.entrySet()) {
                    if (store.getValue().scope() != Scope.GAME
                            && !store.getValue().equals(old.stores.get(store.getKey()))) {
                        return Optional.of(
                                "rule " + Words.quote(id) + " declares " + Words.quote(store.getKey()) + " anew");
                    }
                }
                return variables.entrySet().stream()
                        .filter(variable -> variable.getValue() != Scope.GAME
                                && (variable.getValue() != old.variables.get(variable.getKey())
                                        || ofSeats.contains(variable.getKey())
                                                != old.ofSeats.contains(variable.getKey())))
                        .findFirst()
                        .map(variable ->
                                "rule " + Words.quote(id) + " has the new variable " + Words.quote(variable.getKey()));
            }
        }
        return Optional.of("the round began without rule " + Words.quote(id));
    }

    String declarations() {
        return "the variables " + variables + (ofSeats.isEmpty() ? "" : ", with " + ofSeats + " for each seat")
                + (stores.isEmpty() ? "" : ", the stores " + stores)
                + (weapons.isEmpty() ? "" : " and the weapons " + weapons);
    }
}
