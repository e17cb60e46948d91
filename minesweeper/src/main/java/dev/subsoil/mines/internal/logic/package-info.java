/** What the solver knows of a board, and the deductions that need no counting. It is not part of the API. */
@NullMarked
package dev.subsoil.mines.internal.logic;

import org.jspecify.annotations.NullMarked;
