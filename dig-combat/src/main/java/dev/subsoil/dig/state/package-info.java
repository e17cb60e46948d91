/** What a renderer reads each frame. Distances are in cells and times in seconds. */
@NullMarked
@PlainValueStyle
package dev.subsoil.dig.state;

import dev.subsoil.core.internal.PlainValueStyle;
import org.jspecify.annotations.NullMarked;
