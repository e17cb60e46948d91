/**
 * Exact odds, hints that explain themselves, the best guess, and boards that need none. Start at {@link Solver} and
 * {@link NoGuess}.
 */
@NullMarked
package dev.subsoil.mines.solver;

import org.jspecify.annotations.NullMarked;
