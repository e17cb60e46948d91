/** Saltglow in libGDX, to copy into a game of your own. It uses nothing else of the examples. */
@NullMarked
package dev.subsoil.examples.gdx;

import org.jspecify.annotations.NullMarked;
