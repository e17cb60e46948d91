/** The coach's resource bundles, and the filling in of their phrases. */
@NullMarked
package dev.subsoil.mines.internal.words;

import org.jspecify.annotations.NullMarked;
