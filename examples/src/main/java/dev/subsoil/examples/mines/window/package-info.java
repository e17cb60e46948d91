/** The window in which minesweeper is played. */
@NullMarked
package dev.subsoil.examples.mines.window;

import org.jspecify.annotations.NullMarked;
