package dev.subsoil.dig.rule;

/**
 * Reads a rule's settings. Each method takes the value for a key that the config leaves out. A bad setting does not
 * throw here: the default stands in for it, and the game is then refused with all the problems at once. Later releases
 * may add methods, so do not implement it.
 */
public interface RuleSettings {
    /** Returns a number from {@code min} to {@code max}. */
    double number(String key, double otherwise, double min, double max);

    /** Returns a whole number from {@code min} to {@code max}. */
    int whole(String key, int otherwise, int min, int max);

    /** Reads a time in seconds, above 0 and up to an hour, and returns it in steps, of which there is at least one. */
    int steps(String key, double otherwiseSeconds);

    /** Returns true or false. */
    boolean flag(String key, boolean otherwise);

    /** Returns any text. */
    String text(String key, String otherwise);

    /** Returns a key of the config's {@code enemies}. */
    String enemyKind(String key, String otherwise);
}
