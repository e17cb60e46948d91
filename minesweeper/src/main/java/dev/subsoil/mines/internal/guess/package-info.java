/** Chooses a cell when none is certainly safe. It is not part of the API. */
@NullMarked
package dev.subsoil.mines.internal.guess;

import org.jspecify.annotations.NullMarked;
