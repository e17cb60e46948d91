package dev.subsoil.mines.format;

import org.jspecify.annotations.Nullable;

/** What a replay file says of its own game; null where it says nothing. */
record Claims(
        @Nullable Boolean won,
        @Nullable Long millis,
        @Nullable Long bbbv) {}
