/** The mutable state of a game, and its config converted to integers. */
@NullMarked
package dev.subsoil.dig.internal.world;

import org.jspecify.annotations.NullMarked;
