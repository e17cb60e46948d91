/** The JSON of configs, boards, saves and replays. */
@NullMarked
package dev.subsoil.mines.internal.json;

import org.jspecify.annotations.NullMarked;
