/** The JSON of a grid of tiles. It knows no type of view, so that a view can use it. */
@NullMarked
package dev.subsoil.mines.internal.json.tiles;

import org.jspecify.annotations.NullMarked;
