/** The data that a game is made from. Distances are in cells, times in seconds and speeds in cells a second. */
@NullMarked
@ValueStyle
package dev.subsoil.dig.config;

import dev.subsoil.core.internal.ValueStyle;
import org.jspecify.annotations.NullMarked;
