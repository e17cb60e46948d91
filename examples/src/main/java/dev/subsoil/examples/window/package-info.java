/** Opens and closes the windows of every game. */
@NullMarked
package dev.subsoil.examples.window;

import org.jspecify.annotations.NullMarked;
