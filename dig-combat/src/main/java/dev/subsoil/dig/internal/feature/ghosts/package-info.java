/** Enemies that pass through earth. */
@NullMarked
package dev.subsoil.dig.internal.feature.ghosts;

import org.jspecify.annotations.NullMarked;
