/** One renderer for every dig game. It reads the exported API, and needs no window. */
@NullMarked
package dev.subsoil.examples.dig.view;

import org.jspecify.annotations.NullMarked;
