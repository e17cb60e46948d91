/** The window that steps through a review or an explanation. */
@NullMarked
package dev.subsoil.examples.mines.lesson;

import org.jspecify.annotations.NullMarked;
