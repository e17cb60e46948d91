package dev.subsoil.mines.internal.words;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.mines.solver.Wording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The phrases of one language, with their blanks filled in. A blank is a name in braces. A key such as {@code mines.1}
 * replaces {@code mines} for that count. {@code MessageFormat} would bring in locale data, and it drops apostrophes.
 */
public final class Phrases {
    /** A longer list of cells is cut short. */
    public static final int MOST_NAMED = 8;

    private final Map<String, String> texts;
    private final List<String> missingKeys;
    private final @Nullable Function<Cell, String> cellNames;

    private Phrases(Map<String, String> texts, List<String> missingKeys, @Nullable Function<Cell, String> cellNames) {
        this.texts = texts;
        this.missingKeys = missingKeys;
        this.cellNames = cellNames;
    }

    public static Phrases english() {
        return new Phrases(read(new English()), List.of(), null);
    }

    /** Takes the keys that the coach knows from a bundle, and the rest from English. */
    public static Phrases of(ResourceBundle bundle) {
        Map<String, String> english = read(new English());
        Map<String, String> given = read(bundle);
        Map<String, String> texts = new TreeMap<>();
        List<String> missing = new ArrayList<>();
        english.forEach((key, text) -> {
            if (!given.containsKey(stem(key))) {
                texts.put(key, text);
                if (key.equals(stem(key))) {
                    missing.add(key);
                }
            }
        });
        Problems problems = new Problems();
        given.forEach((key, text) -> {
            if (english.containsKey(stem(key))) {
                checkBlanks(key, text, english, problems);
                texts.put(key, text);
            }
        });
        problems.throwIfAny();
        return new Phrases(texts, List.copyOf(missing), null);
    }

    private static Map<String, String> read(ResourceBundle bundle) {
        Map<String, String> texts = new TreeMap<>();
        for (Enumeration<String> keys = bundle.getKeys(); keys.hasMoreElements(); ) {
            String key = keys.nextElement();
            if (bundle.getObject(key) instanceof String text) {
                texts.put(key, text);
            }
        }
        return texts;
    }

    /** Returns a key without the count that it may end in. */
    private static String stem(String key) {
        int end = key.length();
        while (end > 0 && key.charAt(end - 1) >= '0' && key.charAt(end - 1) <= '9') {
            end--;
        }
        return end > 0 && end < key.length() && key.charAt(end - 1) == '.' ? key.substring(0, end - 1) : key;
    }

    private static void checkBlanks(String key, String text, Map<String, String> english, Problems problems) {
        Set<String> allowed = new TreeSet<>();
        for (String form : List.of("", ".0", ".1")) {
            String model = english.get(stem(key) + form);
            if (model != null) {
                allowed.addAll(blanks(model));
                allowed.addAll(form.isEmpty() ? List.of() : List.of("count"));
            }
        }
        for (String blank : blanks(text)) {
            if (!allowed.contains(blank)) {
                problems.add(
                        key,
                        "{" + blank + "} is not a blank of this phrase, which has "
                                + (allowed.isEmpty() ? "none" : "{" + String.join("}, {", allowed) + "}"));
            }
        }
    }

    private static List<String> blanks(String text) {
        List<String> names = new ArrayList<>();
        fill(text, name -> {
            names.add(name);
            return "";
        });
        return names;
    }

    private static String fill(String text, Function<String, String> value) {
        StringBuilder filled = new StringBuilder();
        int done = 0;
        for (int open = text.indexOf('{'); open >= 0 && text.indexOf('}', open) > 0; open = text.indexOf('{', done)) {
            int close = text.indexOf('}', open);
            filled.append(text, done, open).append(value.apply(text.substring(open + 1, close)));
            done = close + 1;
        }
        return filled.append(text, done, text.length()).toString();
    }

    public Phrases withCellNames(Function<Cell, String> names) {
        return new Phrases(texts, missingKeys, names);
    }

    /** Returns the phrases of a wording, for code outside its package. */
    public static Phrases of(Wording wording) {
        return new Phrases(wording.phrases(), List.of(), wording::name);
    }

    public Map<String, String> texts() {
        return Collections.unmodifiableMap(texts);
    }

    public List<String> missingKeys() {
        return missingKeys;
    }

    /** Returns a phrase, given the name and the value of each blank in turn. A {@code count} also chooses its form. */
    public String say(String key, Object... blanks) {
        String counted = texts.get(key + "." + valueOf("count", blanks));
        return fill(
                counted != null ? counted : Objects.requireNonNull(texts.get(key), key),
                name -> Objects.requireNonNull(valueOf(name, blanks), name));
    }

    private @Nullable String valueOf(String name, Object[] blanks) {
        for (int at = 0; at < blanks.length; at += 2) {
            if (blanks[at].equals(name)) {
                return blanks[at + 1] instanceof Cell cell ? name(cell) : blanks[at + 1].toString();
            }
        }
        return null;
    }

    public String name(Cell cell) {
        return cellNames == null
                ? say("cell", "x", cell.x(), "y", cell.y())
                : Objects.requireNonNull(cellNames.apply(cell), "cellNames: it returned null for a cell");
    }

    /** Names some cells, or of a great many the first few. */
    public String cells(List<Cell> cells) {
        if (cells.size() <= MOST_NAMED) {
            return allOf(cells, this::name);
        }
        int named = MOST_NAMED - 1;
        return say("list-others", "first", commas(cells.subList(0, named), this::name), "count", cells.size() - named);
    }

    public <T> String allOf(List<T> items, Function<T, String> name) {
        int last = items.size() - 1;
        return last < 1
                ? commas(items, name)
                : say("list-and", "first", commas(items.subList(0, last), name), "last", name.apply(items.get(last)));
    }

    private <T> String commas(List<T> items, Function<T, String> name) {
        return items.stream()
                .map(name)
                .reduce((first, next) -> say("list-comma", "first", first, "next", next))
                .orElse("");
    }

    /** Joins sentences, which not every language does with a space. */
    public String join(List<String> sentences) {
        return sentences.stream()
                .reduce((first, next) -> say("sentences", "first", first, "next", next))
                .orElse("");
    }

    /** Words a risk that is no certainty, and never rounds it to one. */
    public String percent(double risk) {
        long tenths = Math.round(risk * 1000);
        if (tenths == 0 || tenths == 1000) {
            return say(tenths == 0 ? "percent-tiny" : "percent-huge");
        }
        return say(tenths % 10 == 0 ? "percent" : "percent-tenths", "whole", tenths / 10, "tenths", tenths % 10);
    }
}
