package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.choice;
import static dev.subsoil.core.internal.schema.Shapes.whole;
import static dev.subsoil.dig.internal.config.keys.Bounds.POSITIVE_COUNT;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.EscapeDef;
import dev.subsoil.dig.config.EscapeSide;
import dev.subsoil.dig.internal.field.Limits;

/** The keys of the last enemies' flight. */
final class EscapeKeys extends Struct<EscapeDef> {
    EscapeKeys() {
        super(EscapeDef.class);
    }

    @Override
    public EscapeDef blank() {
        return EscapeDef.builder()
                .remaining(1)
                .row(1)
                .side(EscapeSide.values()[0])
                .build();
    }

    @Override
    public EscapeDef visit(Keys keys, EscapeDef def) {
        return def.withRemaining(keys.required("remaining", POSITIVE_COUNT, def.remaining()))
                .withRow(keys.required("row", whole(0, Limits.SIDE - 1), def.row()))
                .withSide(keys.required("side", choice(EscapeSide.values(), "a side"), def.side()));
    }

    /** Reports the first field, listed or generated, that lacks the row of the way out. */
    static void checkRows(DigCombatConfig config, int rows, Place field, Place root) {
        Place at = root.key("escape").key("row");
        if (config.escape().isPresent() && config.escape().get().row() >= rows && at.isSound()) {
            at.problem(config.escape().get().row() + " is not a row of " + field.path() + "; it must be 0 to "
                    + (rows - 1));
        }
    }
}
