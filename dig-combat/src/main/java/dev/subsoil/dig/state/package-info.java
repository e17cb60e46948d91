/** What a renderer reads each frame. Distances are in cells and times in seconds. */
@NullMarked
@ValueStyle
package dev.subsoil.dig.state;

import dev.subsoil.core.internal.ValueStyle;
import org.jspecify.annotations.NullMarked;
