package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.world.Slots;
import dev.subsoil.dig.rule.Scope;
import java.util.Arrays;
import java.util.Collection;
import java.util.Optional;

/**
 * The declaration of something that a rule keeps in bulk.
 *
 * @param length that of an array, and otherwise 0
 */
public record Store(Form form, Scope scope, int length) {
    /** What it holds, and how many of that form a rule can have. The bounds keep a save within the size of a file. */
    public enum Form {
        ARRAY("arrays", 16),
        CELLS("cell variables", 8),
        BODIES("kinds of body", 64);

        private final String plural;
        private final int most;

        Form(String plural, int most) {
            this.plural = plural;
            this.most = most;
        }
    }

    /** Says why no rule can declare this. */
    public Optional<String> fault() {
        if (scope == Scope.ENEMY || (scope == Scope.GAME && form != Form.ARRAY)) {
            return Optional.of("scope: " + form.plural + " last for " + (form == Form.ARRAY ? "a GAME, " : "")
                    + "a ROUND or a LIFE");
        } else if (form == Form.ARRAY && (length < 1 || length > Limits.PER_ROUND)) {
            return Optional.of("length: " + length + " is out of range; it must be 1 to " + Limits.PER_ROUND);
        }
        return Optional.empty();
    }

    /** Says of which form there are too many for one rule. */
    public static Optional<String> excess(Collection<Store> stores) {
        return Arrays.stream(Form.values())
                .filter(form ->
                        stores.stream().filter(store -> store.form == form).count() > form.most)
                .findFirst()
                .map(form -> "a rule can have up to " + form.most + " " + form.plural);
    }

    Slots.Span span() {
        return scope == Scope.GAME ? Slots.Span.GAME : scope == Scope.ROUND ? Slots.Span.ROUND : Slots.Span.ATTEMPT;
    }

    @Override
    public String toString() {
        return scope + " " + Words.of(form) + (form == Form.ARRAY ? " of " + length : "");
    }
}
