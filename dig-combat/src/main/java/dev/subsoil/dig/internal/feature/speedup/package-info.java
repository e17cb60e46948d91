/** The speed-up of a round's last enemies. */
@NullMarked
package dev.subsoil.dig.internal.feature.speedup;

import org.jspecify.annotations.NullMarked;
