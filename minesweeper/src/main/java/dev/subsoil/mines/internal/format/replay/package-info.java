/** Reads and writes other programs' replays. */
@NullMarked
package dev.subsoil.mines.internal.format.replay;

import org.jspecify.annotations.NullMarked;
