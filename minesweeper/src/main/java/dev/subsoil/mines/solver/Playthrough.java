package dev.subsoil.mines.solver;

/**
 * How a game went that a {@link Solver} played.
 *
 * @param won whether every safe cell was revealed
 * @param guesses the reveals that carried a risk, a fatal one included and the first of the game not
 */
public record Playthrough(boolean won, int guesses) {}
