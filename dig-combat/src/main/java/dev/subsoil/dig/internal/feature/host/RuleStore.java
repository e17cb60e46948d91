package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.internal.world.TableSlot;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.rule.ArrayVariable;
import dev.subsoil.dig.rule.BodyKind;
import dev.subsoil.dig.rule.CellVariable;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A rule's array, cell variable or kind of body. It gets its place once the rule has declared them all. */
final class RuleStore implements ArrayVariable, CellVariable, BodyKind {
    final InstalledRule owner;
    final String name;
    final String fullName;
    final Store declared;
    /** For a kind of body, its place among those of its rule. */
    int kindIndex;

    private @Nullable TableSlot table;

    RuleStore(InstalledRule owner, String name, Store declared) {
        this.owner = owner;
        this.name = name;
        this.fullName = owner.id + "." + name;
        this.declared = declared;
    }

    void takeTable(Slots slots) {
        table = slots.ofTable(declared.span(), isArray() ? declared.length() : TableSlot.EACH_CELL);
    }

    TableSlot table() {
        return Objects.requireNonNull(table);
    }

    boolean isArray() {
        return declared.form() == Store.Form.ARRAY;
    }

    /** Returns whether a table holds anything but 0 from an index on. */
    boolean holdsAny(World world, int from) {
        return Arrays.stream(table().values(world)).skip(from).anyMatch(value -> value != 0);
    }

    /** Takes as much as fits of a namesake's values. Those of cells mean nothing in a field of another size. */
    void take(World world, RuleStore earlier, World old) {
        long[] into = table().values(world);
        long[] from = earlier.table().values(old);
        if (isArray() || (into.length == from.length && world.grid().cols == old.grid().cols)) {
            System.arraycopy(from, 0, into, 0, Math.min(from.length, into.length));
        }
    }

    @Override
    public String toString() {
        return fullName;
    }
}
