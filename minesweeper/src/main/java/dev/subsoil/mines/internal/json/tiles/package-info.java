/** The JSON of a grid of tiles. */
@NullMarked
package dev.subsoil.mines.internal.json.tiles;

import org.jspecify.annotations.NullMarked;
