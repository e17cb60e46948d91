package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.internal.world.LongEnemySlot;
import dev.subsoil.dig.internal.world.LongPlayerSlot;
import dev.subsoil.dig.internal.world.LongSlot;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.Scope;
import dev.subsoil.dig.rule.Variable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A rule's variable. It gets its slot once the rule has declared them all. */
final class RuleVariable implements Variable {
    final InstalledRule owner;
    final String fullName;
    /** Whether each of several seats has its own. */
    final boolean ofSeats;

    private final String name;
    private final Scope scope;
    private final long first;
    /** One for each seat, or one for all. */
    private final List<LongSlot> slots = new ArrayList<>();

    private @Nullable LongEnemySlot enemySlot;

    RuleVariable(InstalledRule owner, String name, Scope scope, long first, boolean ofSeats) {
        this.owner = owner;
        this.fullName = owner.id + "." + name;
        this.name = name;
        this.scope = scope;
        this.first = first;
        this.ofSeats = ofSeats;
    }

    void takeSlot(Setup setup) {
        Slots.Span life = ofSeats ? Slots.Span.LIFE : Slots.Span.ATTEMPT;
        Slots.Span span = scope == Scope.GAME ? Slots.Span.GAME : scope == Scope.ROUND ? Slots.Span.ROUND : life;
        if (scope == Scope.ENEMY) {
            enemySlot = setup.slots.ofEnemyLong(first);
        } else if (ofSeats) {
            LongPlayerSlot each = setup.slots.ofPlayerLong(span, first);
            for (int seat = 0; seat < setup.seats; seat++) {
                slots.add(each.of(seat));
            }
        } else {
            slots.add(setup.slots.ofLong(span, first));
        }
    }

    /** A variable of the whole game begins only once, so a round's settings do not bear on it. */
    void setFirst(Slots all, int layout, RuleVariable asInRound) {
        if (asInRound.first == first || scope == Scope.GAME) {
            return;
        }
        slots.forEach(slot -> all.setFirst(layout, slot, asInRound.first));
        if (enemySlot != null) {
            all.setFirst(layout, enemySlot, asInRound.first);
        }
    }

    /** Returns where the value is that a seat sees. */
    LongSlot slot(int seat) {
        if (slots.isEmpty()) {
            throw new IllegalArgumentException(
                    "variable: " + Words.quote(name) + " belongs to each enemy, so pass an enemy too");
        }
        return slots.get(ofSeats ? seat : 0);
    }

    LongEnemySlot enemySlot() {
        if (enemySlot == null) {
            throw new IllegalArgumentException(
                    "variable: " + Words.quote(name) + " has the scope " + scope + ", so pass no enemy");
        }
        return enemySlot;
    }

    boolean isUntouched(World world) {
        return slots.stream().allMatch(slot -> slot.get(world) == first);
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
