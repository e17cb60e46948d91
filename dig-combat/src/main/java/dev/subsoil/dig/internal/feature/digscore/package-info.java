/** The reward for digging. */
@NullMarked
package dev.subsoil.dig.internal.feature.digscore;

import org.jspecify.annotations.NullMarked;
