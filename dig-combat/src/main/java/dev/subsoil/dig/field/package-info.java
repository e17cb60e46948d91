/** The earth, and the objects and items in it, as a renderer reads them. */
@NullMarked
@ValueStyle
package dev.subsoil.dig.field;

import dev.subsoil.core.internal.ValueStyle;
import org.jspecify.annotations.NullMarked;
