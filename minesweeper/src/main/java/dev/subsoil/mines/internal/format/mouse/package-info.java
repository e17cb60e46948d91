/** Plays recorded mouse events on a board, whichever format they came in. */
@NullMarked
package dev.subsoil.mines.internal.format.mouse;

import org.jspecify.annotations.NullMarked;
