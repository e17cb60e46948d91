/** The flight of a round's last enemies. */
@NullMarked
package dev.subsoil.dig.internal.feature.escape;

import org.jspecify.annotations.NullMarked;
