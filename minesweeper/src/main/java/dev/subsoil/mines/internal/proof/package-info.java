/** Searches for short proofs, made of steps that a person can check, that a cell is safe or a mine. */
@NullMarked
package dev.subsoil.mines.internal.proof;

import org.jspecify.annotations.NullMarked;
