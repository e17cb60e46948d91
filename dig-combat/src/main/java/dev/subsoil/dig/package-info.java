/** The game, its input, its snapshots and its JSON. */
@NullMarked
package dev.subsoil.dig;

import org.jspecify.annotations.NullMarked;
