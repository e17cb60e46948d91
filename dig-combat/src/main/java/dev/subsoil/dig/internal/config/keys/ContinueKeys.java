package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.whole;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.dig.internal.field.Limits;

/** The key that allows continues. */
public final class ContinueKeys {

    private ContinueKeys() {}

    public static int visit(Keys keys, int continues) {
        return keys.whenUsed("continues", whole(0, Limits.MOST_LIVES), continues);
    }
}
