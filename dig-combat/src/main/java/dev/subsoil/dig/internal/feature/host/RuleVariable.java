package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.internal.world.LongEnemySlot;
import dev.subsoil.dig.internal.world.LongSlot;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import org.jspecify.annotations.Nullable;

/** A rule's variable. It gets its slot once the rule has declared them all. */
final class RuleVariable implements Variable {
    final InstalledRule owner;
    final String fullName;
    private final String name;
    private final Scope scope;
    private final long first;
    private @Nullable LongSlot slot;
    private @Nullable LongEnemySlot enemySlot;

    RuleVariable(InstalledRule owner, String name, Scope scope, long first) {
        this.owner = owner;
        this.fullName = owner.id + "." + name;
        this.name = name;
        this.scope = scope;
        this.first = first;
    }

    void takeSlot(Slots slots) {
        switch (scope) {
            case GAME -> slot = slots.ofLong(Slots.Span.GAME, first);
            case ROUND -> slot = slots.ofLong(Slots.Span.ROUND, first);
            case LIFE -> slot = slots.ofLong(Slots.Span.ATTEMPT, first);
            case ENEMY -> enemySlot = slots.ofEnemyLong(first);
        }
    }

    LongSlot slot() {
        if (slot == null) {
            throw new IllegalArgumentException(
                    "variable: " + Words.quote(name) + " belongs to each enemy, so pass an enemy too");
        }
        return slot;
    }

    LongEnemySlot enemySlot() {
        if (enemySlot == null) {
            throw new IllegalArgumentException(
                    "variable: " + Words.quote(name) + " has the scope " + scope + ", so pass no enemy");
        }
        return enemySlot;
    }

    boolean isUntouched(World world) {
        return slot().get(world) == first;
    }

    String name() {
        return name;
    }

    Scope scope() {
        return scope;
    }

    @Override
    public String toString() {
        return fullName;
    }
}
