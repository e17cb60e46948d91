package dev.subsoil.mines.internal.guess;

/**
 * Rival guesses in one position, each played out on the same mines. Cells are indices of the board's frame.
 *
 * @param path the guesses that led from the first cell to the position
 * @param stake the estimated chance of a win after a safe guess
 * @param cells the rivals, starting with the one that was played
 * @param values each one's luck-adjusted result
 */
@SuppressWarnings("ArrayRecordComponent") // None is compared.
record Comparison(long seed, int[] path, double stake, int[] cells, double[] values) {}
