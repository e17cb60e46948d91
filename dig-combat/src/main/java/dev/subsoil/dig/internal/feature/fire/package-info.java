/** An enemy's ranged attack. */
@NullMarked
package dev.subsoil.dig.internal.feature.fire;

import org.jspecify.annotations.NullMarked;
