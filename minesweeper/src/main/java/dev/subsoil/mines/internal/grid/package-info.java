/** The geometry and storage under the board, the kit and the solver. It is not part of the API. */
@NullMarked
package dev.subsoil.mines.internal.grid;

import org.jspecify.annotations.NullMarked;
