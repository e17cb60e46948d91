/** The earth, and the objects and items in it, as a renderer reads them. */
@NullMarked
@PlainValueStyle
package dev.subsoil.dig.field;

import dev.subsoil.core.internal.PlainValueStyle;
import org.jspecify.annotations.NullMarked;
