/**
 * The data that a game is made from. Distances are in cells, times in seconds and speeds in cells a second.
 * The bounds and the default of every key are in the manual's {@code config-keys.md}, and in the JSON Schema in this jar.
 */
@NullMarked
@ValueStyle
package dev.subsoil.dig.config;

import dev.subsoil.core.internal.ValueStyle;
import org.jspecify.annotations.NullMarked;
