/** The files that minesweeper players and programs share: layouts, positions and recorded games. */
@NullMarked
package dev.subsoil.mines.format;

import org.jspecify.annotations.NullMarked;
