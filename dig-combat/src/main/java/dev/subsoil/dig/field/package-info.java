/** The earth, and the objects and items in it, as a renderer reads them. */
@NullMarked
@StateStyle
package dev.subsoil.dig.field;

import dev.subsoil.core.internal.StateStyle;
import org.jspecify.annotations.NullMarked;
