/**
 * Finds the rounds that cannot be won, and says why. It works out a superset of all that can ever happen in a round, so
 * what it rules out is impossible, and what it lets pass may still be.
 */
@NullMarked
package dev.subsoil.examples.dig.check;

import org.jspecify.annotations.NullMarked;
