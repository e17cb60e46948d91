/** The statistics as CSV. */
@NullMarked
package dev.subsoil.mines.internal.csv;

import org.jspecify.annotations.NullMarked;
