/** A player of any dig game, which looks ahead with {@code copy} and {@code step} and has no other access to it. */
@NullMarked
package dev.subsoil.examples.dig.bot;

import org.jspecify.annotations.NullMarked;
