package dev.subsoil.core.internal.mapper;

import org.jspecify.annotations.Nullable;

/** Leaves a key out when it holds 1. Jackson asks a {@code valueFilter} by its {@code equals}. */
public final class One {
    public One() {}

    @Override
    public boolean equals(@Nullable Object value) {
        return value instanceof Integer number && number == 1;
    }

    @Override
    public int hashCode() {
        return 1;
    }
}
