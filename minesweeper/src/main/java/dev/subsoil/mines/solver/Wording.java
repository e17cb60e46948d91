package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.words.German;
import dev.subsoil.mines.internal.words.Phrases;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.function.Function;

/**
 * The language of hints, explanations and reviews, and the names that they give to cells. It is immutable, and never
 * looks at the default locale.
 *
 * <pre>{@code
 * Wording wording = Wording.german().withCellNames(cell -> (char) ('A' + cell.x()) + "" + (cell.y() + 1));
 * }</pre>
 */
public final class Wording {
    private static final Wording ENGLISH = new Wording(Phrases.english());

    private final Phrases phrases;

    private Wording(Phrases phrases) {
        this.phrases = phrases;
    }

    /** Returns English, with cells named {@code (x,y)} from zero. Methods that take no wording use it. */
    public static Wording english() {
        return ENGLISH;
    }

    /** Returns German, with cells named {@code (x,y)} from zero. */
    public static Wording german() {
        return of(new German());
    }

    /** Returns the built-in wording for a locale's language, or English if there is none. */
    public static Wording forLocale(Locale locale) {
        return locale.getLanguage().equals("de") ? german() : english();
    }

    /**
     * Returns the wording of a host's own bundle, whose keys are those of {@link #phrases()}. Other keys are ignored. A
     * phrase that the bundle lacks is said in English, so a bundle still works when a later release adds phrases.
     *
     * @throws dev.subsoil.core.InvalidDataException with each blank that its phrase does not have
     */
    public static Wording of(ResourceBundle bundle) {
        return new Wording(Phrases.of(Objects.requireNonNull(bundle, "bundle")));
    }

    /** Returns this wording with other names for cells. The function is called on whichever thread asks for a hint. */
    public Wording withCellNames(Function<Cell, String> cellNames) {
        return new Wording(phrases.withCellNames(Objects.requireNonNull(cellNames, "cellNames")));
    }

    /** Returns what sentences call a cell. */
    public String name(Cell cell) {
        return phrases.name(cell);
    }

    /**
     * Returns every phrase by its key, in the order of the keys, for a translator to start from. A name in braces is a
     * blank to be filled. A key that ends in a number, such as {@code mines.1}, is the form for just that count, and a
     * bundle may have such forms for any counts.
     */
    public Map<String, String> phrases() {
        return phrases.texts();
    }

    /** Returns the keys that the bundle lacked, in order, for a host's test to require that there are none. */
    public List<String> missingKeys() {
        return phrases.missingKeys();
    }
}
