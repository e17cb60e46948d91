package dev.subsoil.mines;

/**
 * What a guess comes to. A board that is fair or strict moves its hidden mines where it must, to any of the layouts that
 * fit all that is on show, each as likely as the others.
 */
public enum Guessing {
    /** The mines stay where they were laid. */
    LUCK,
    /** When no cell is certainly safe, a reveal that could be safe is safe. */
    FAIR,
    /** As {@link #FAIR}, and while some cell is certainly safe, a reveal that could be a mine is one. */
    STRICT
}
