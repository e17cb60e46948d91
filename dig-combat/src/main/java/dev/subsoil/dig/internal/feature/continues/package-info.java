/** Playing on after game over. */
@NullMarked
package dev.subsoil.dig.internal.feature.continues;

import org.jspecify.annotations.NullMarked;
