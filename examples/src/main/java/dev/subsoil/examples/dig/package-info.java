/** The commands that play, run and check the dig games. */
@NullMarked
package dev.subsoil.examples.dig;

import org.jspecify.annotations.NullMarked;
