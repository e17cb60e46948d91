/** A construction kit for minesweeper variants: small tasks on a field of tiles, with no winning or losing built in. */
@NullMarked
package dev.subsoil.mines.kit;

import org.jspecify.annotations.NullMarked;
