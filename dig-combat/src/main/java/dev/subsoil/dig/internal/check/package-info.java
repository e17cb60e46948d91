/** Decides whether a config can be played. */
@NullMarked
package dev.subsoil.dig.internal.check;

import org.jspecify.annotations.NullMarked;
