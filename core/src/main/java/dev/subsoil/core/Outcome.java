package dev.subsoil.core;

/**
 * How a game stands, in the terms that a leaderboard stores.
 *
 * @param status the game's status as JSON spells it, such as {@code game-over} or {@code won}
 * @param score points in dig-combat; milliseconds on the timer in minesweeper
 */
public record Outcome(String status, long score) {}
