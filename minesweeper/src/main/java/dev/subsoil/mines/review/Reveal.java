package dev.subsoil.mines.review;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.view.PlayerView;

/**
 * A click that opened something, waiting to be judged.
 *
 * @param input the index of its input
 * @param millis the timer when it was made
 * @param view what the player saw just before
 * @param clicked the hidden cell, or a chord's number
 * @param guaranteed whether the game kept mines away from it, as a first move
 * @param guessing what a guess came to on its board
 * @param hitMine whether it set off a mine
 */
record Reveal(
        int input,
        long millis,
        PlayerView view,
        Cell clicked,
        boolean guaranteed,
        Guessing guessing,
        boolean hitMine) {}
