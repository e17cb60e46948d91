/** Draws all the rounds of a game on one sheet, with what the check has found in them. */
@NullMarked
package dev.subsoil.examples.dig.preview;

import org.jspecify.annotations.NullMarked;
