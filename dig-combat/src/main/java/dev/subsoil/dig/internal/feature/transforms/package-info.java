/** An enemy's change into another kind, and back. */
@NullMarked
package dev.subsoil.dig.internal.feature.transforms;

import org.jspecify.annotations.NullMarked;
