package dev.subsoil.mines.solver;

/** How hard a step of play is, from the simplest up. A board's difficulty is the hardest grade that it needs. */
public enum Grade {
    /** One number decides: it has all its mines, or needs all its hidden neighbours. */
    SINGLE,
    /** Two numbers that share cells decide. */
    PAIR,
    /** Three or more linked numbers decide. */
    REGION,
    /** The numbers decide only together with the total of mines. */
    MINE_COUNT,
    /** Nothing decides, and the player must take a risk. */
    GUESS
}
