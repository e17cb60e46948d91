/** What the minesweeper windows share: tiles, colours, sounds and the frame. */
@NullMarked
package dev.subsoil.examples.mines.art;

import org.jspecify.annotations.NullMarked;
