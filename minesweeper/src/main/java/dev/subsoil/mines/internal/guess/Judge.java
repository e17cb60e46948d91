package dev.subsoil.mines.internal.guess;

/** Judges one outcome of a guess by its {@link Features}. */
interface Judge {
    /** Returns how much likelier a win is after this outcome than after a usual one: 0.02 is 2% likelier. */
    double gain(double[] features);
}
