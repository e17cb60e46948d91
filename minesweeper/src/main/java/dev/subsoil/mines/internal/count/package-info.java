/** Counts the layouts that fit a position, which gives exact odds. It is not part of the API. */
@NullMarked
package dev.subsoil.mines.internal.count;

import org.jspecify.annotations.NullMarked;
