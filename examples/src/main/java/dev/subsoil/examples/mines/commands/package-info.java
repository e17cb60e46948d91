/** The {@code mines} commands, and those that open a minesweeper window. */
@NullMarked
package dev.subsoil.examples.mines.commands;

import org.jspecify.annotations.NullMarked;
