/** The window that plays a replay back. */
@NullMarked
package dev.subsoil.examples.mines.viewer;

import org.jspecify.annotations.NullMarked;
