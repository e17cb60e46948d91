/** Plays boards by deduction alone, and lays those that need no guess. It is not part of the API. */
@NullMarked
package dev.subsoil.mines.internal.noguess;

import org.jspecify.annotations.NullMarked;
