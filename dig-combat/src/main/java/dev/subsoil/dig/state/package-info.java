/** What a renderer reads each frame. Distances are in cells and times in seconds. */
@NullMarked
@StateStyle
package dev.subsoil.dig.state;

import dev.subsoil.core.internal.StateStyle;
import org.jspecify.annotations.NullMarked;
