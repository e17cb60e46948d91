/** The rare prize inside loose objects. */
@NullMarked
package dev.subsoil.dig.internal.feature.diamond;

import org.jspecify.annotations.NullMarked;
