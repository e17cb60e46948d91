/** The immutable {@link dev.subsoil.mines.Board}, and the timed game that is played on it. */
@NullMarked
package dev.subsoil.mines;

import org.jspecify.annotations.NullMarked;
