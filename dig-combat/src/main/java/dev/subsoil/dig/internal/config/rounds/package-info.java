/** Turns what a config says of a round into the round that is played. */
@NullMarked
package dev.subsoil.dig.internal.config.rounds;

import org.jspecify.annotations.NullMarked;
