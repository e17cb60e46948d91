/** Judges each reveal of a game by what the player could have known. Start at {@link Review}. */
@NullMarked
package dev.subsoil.mines.review;

import org.jspecify.annotations.NullMarked;
