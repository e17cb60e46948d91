/** Sees that a game outlasts its window, as a save or as a score, in the player's data folder. */
@NullMarked
package dev.subsoil.examples.keeping;

import org.jspecify.annotations.NullMarked;
