/** The Swing window of the dig games, for playing and for watching replays. */
@NullMarked
package dev.subsoil.examples.dig.window;

import org.jspecify.annotations.NullMarked;
