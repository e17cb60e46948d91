package dev.subsoil.mines.internal.stats;

import dev.subsoil.mines.GameResult;

/**
 * A board that a game has played.
 *
 * @param givenUp whether it was begun and then left unfinished, so that it ends a streak but is no row of the table
 */
public record Attempt(GameResult row, boolean givenUp) {}
