package dev.subsoil.dig.rule;

import dev.subsoil.core.Cell;
import java.util.List;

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

    /** Returns a list of numbers from {@code min} to {@code max}. A lone value stands for a list of one, in any list. */
    List<Double> numbers(String key, List<Double> otherwise, double min, double max);

    /** Returns a list of whole numbers from {@code min} to {@code max}. */
    List<Integer> wholes(String key, List<Integer> otherwise, int min, int max);

    /** Returns a list of pieces of text. */
    List<String> texts(String key, List<String> otherwise);

    /** Returns a list of keys of the config's {@code enemies}. */
    List<String> enemyKinds(String key, List<String> otherwise);

    /** Returns a list of cells, each inside the map of every listed round that it holds for. It is empty by default. */
    List<Cell> cells(String key);

    /** Reports a setting that does not suit the rule, for a reason that the other methods cannot see. */
    void refuse(String key, String reason);
}
