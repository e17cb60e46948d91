package dev.subsoil.core;

/**
 * How a game stands, in the terms that a leaderboard stores.
 *
 * @param status in dig-combat {@code intro}, {@code ready}, {@code playing}, {@code dying}, {@code clear} or {@code
 *     game-over}; in minesweeper {@code ready}, {@code playing}, {@code lost}, {@code won}, {@code won-assisted} or
 *     {@code won-after-restart}
 * @param score in dig-combat the points, where more is better; in minesweeper the milliseconds on the timer at the last
 *     step, where less is better
 */
public record Outcome(String status, long score) {}
