/** Chooses a cell when none is certainly safe. It is not part of the API. */
@NullMarked
package dev.subsoil.mines.solver.guess;

import org.jspecify.annotations.NullMarked;
