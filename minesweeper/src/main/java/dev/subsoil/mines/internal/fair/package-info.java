/** Lays the hidden mines again, for fair and strict guessing. It is not part of the API. */
@NullMarked
package dev.subsoil.mines.internal.fair;

import org.jspecify.annotations.NullMarked;
