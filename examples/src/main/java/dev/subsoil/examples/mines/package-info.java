/** The minesweeper window, the construction kit's screen, and the {@code mines} commands. */
@NullMarked
package dev.subsoil.examples.mines;

import org.jspecify.annotations.NullMarked;
