/** The measures of a layout that take a simulated game to work out. */
@NullMarked
package dev.subsoil.mines.internal.metrics;

import org.jspecify.annotations.NullMarked;
