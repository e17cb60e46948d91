/** The items that score, and their streaks. */
@NullMarked
package dev.subsoil.dig.internal.feature.cherries;

import org.jspecify.annotations.NullMarked;
