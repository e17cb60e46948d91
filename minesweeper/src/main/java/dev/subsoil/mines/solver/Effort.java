package dev.subsoil.mines.solver;

/** How much work a {@link Solver} puts into choosing a guess. Its deductions are complete at every effort. */
public enum Effort {
    /** Takes the safest cell. */
    LOW,
    /** Looks a move ahead from a few cells, and plays small endgames perfectly. */
    MEDIUM,
    /** Looks two moves ahead from the best of many cells, and searches much larger endgames. */
    HIGH
}
