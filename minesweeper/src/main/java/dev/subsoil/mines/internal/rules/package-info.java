/** The rules of the board and of the timed game, behind the exported types that wrap them. */
@NullMarked
package dev.subsoil.mines.internal.rules;

import org.jspecify.annotations.NullMarked;
