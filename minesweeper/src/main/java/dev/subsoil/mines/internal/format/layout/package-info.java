/** Other programs' layouts and positions. */
@NullMarked
package dev.subsoil.mines.internal.format.layout;

import org.jspecify.annotations.NullMarked;
