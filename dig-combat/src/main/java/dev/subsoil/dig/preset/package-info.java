/** The games that come with the library, and the round generator. */
@NullMarked
@ValueStyle
package dev.subsoil.dig.preset;

import dev.subsoil.core.internal.ValueStyle;
import org.jspecify.annotations.NullMarked;
