/** Seats that play against each other. */
@NullMarked
package dev.subsoil.dig.internal.feature.versus;

import org.jspecify.annotations.NullMarked;
