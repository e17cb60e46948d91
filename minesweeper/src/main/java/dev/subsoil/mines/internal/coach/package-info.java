/** Turns the solver's odds and proofs into hints and explanations. It is not part of the API. */
@NullMarked
package dev.subsoil.mines.internal.coach;

import org.jspecify.annotations.NullMarked;
