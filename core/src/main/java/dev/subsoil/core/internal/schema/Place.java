package dev.subsoil.core.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Problem;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A place in a value that is being read or checked, and the means to report a problem there. */
public final class Place {
    private final Document document;
    private final @Nullable Place parent;
    private final @Nullable String key;
    private final int index;

    /** What all places of one value share. */
    private static final class Document {
        final Problems problems;
        final Map<String, Set<String>> names = new HashMap<>();

        Document(Problems problems) {
            this.problems = problems;
        }
    }

    private Place(Document document, @Nullable Place parent, @Nullable String key, int index) {
        this.document = document;
        this.parent = parent;
        this.key = key;
        this.index = index;
    }

    public static Place root(Problems problems) {
        return new Place(new Document(problems), null, "", 0);
    }

    /** Returns a place that reports nothing, for making a stand-in for a value that was refused. */
    public static Place nowhere() {
        Place place = root(new Problems());
        place.cannotBeJudged();
        return place;
    }

    public Place key(String name) {
        return new Place(document, this, name, 0);
    }

    public Place index(int position) {
        return new Place(document, this, null, position);
    }

    /** Spells the place out, which is left until a problem needs it. */
    public String path() {
        if (parent == null) {
            return "";
        }
        return key == null ? parent.path() + "[" + index + "]" : join(parent.path(), Words.shorten(key));
    }

    public void problem(String message) {
        if (!isFull()) {
            problems().add(path(), message);
        }
    }

    /** Reports a problem unless a fact holds, and returns whether it does. */
    public boolean require(boolean holds, String otherwise) {
        if (!holds) {
            problem(otherwise);
        }
        return holds;
    }

    /** Reports that a value is not what is wanted here, such as "a whole number". */
    public void expected(String wanted, JsonNode found) {
        problem(describe(found) + " is not " + wanted);
    }

    /** Reports a value that is not from {@code min} to {@code max}, and returns whether it is. */
    public boolean range(double value, double min, double max) {
        return (value >= min && value <= max) || problems().inRange(path(), value, min, max);
    }

    /** Reports a number of entries that is not from {@code min} to {@code max}, and returns whether it is. */
    public boolean size(int size, int min, int max) {
        return (size >= min && size <= max)
                || require(false, "has " + size + " entries; it must have " + min + " to " + max);
    }

    /** Gives up on the document after a problem that would make all further ones noise. */
    public void cannotBeJudged() {
        problems().close();
    }

    /** Returns whether more problems would go unlisted, so that a long check can stop. */
    public boolean isFull() {
        return problems().isFull();
    }

    /** Returns whether the whole document has no problem so far, so that nothing read from it is a stand-in. */
    public boolean isClean() {
        return problems().isEmpty() && !isFull();
    }

    /** Returns whether no problem has been reported here or further in. */
    public boolean isSound() {
        if (!problems().isEmpty()) {
            String path = path();
            for (Problem problem : problemsSoFar()) {
                if (covers(path, problem.path())) {
                    return false;
                }
            }
        }
        return !isFull();
    }

    /** Returns whether a problem has been reported at just this place. */
    public boolean isFaulted() {
        String path = problems().isEmpty() ? null : path();
        for (Problem problem : problemsSoFar()) {
            if (problem.path().equals(path)) {
                return true;
            }
        }
        return isFull();
    }

    /** Returns the problems of the whole document. */
    public List<Problem> problemsSoFar() {
        return problems().isEmpty() ? List.of() : problems().list();
    }

    /** Says which names a {@link Shapes#reference} may take anywhere in this value. */
    public void define(Shapes.Text reference, Set<String> names) {
        document.names.put(reference.refersTo, names);
    }

    /** Returns whether one path is another, or lies around it. */
    public static boolean covers(String outer, String inner) {
        return outer.isEmpty() || inner.equals(outer) || inner.startsWith(outer + ".") || inner.startsWith(outer + "[");
    }

    public static String join(String outer, String inner) {
        return outer.isEmpty() || inner.isEmpty() || inner.startsWith("[") ? outer + inner : outer + "." + inner;
    }

    /** Names a value that was found, for a message. */
    public static String describe(JsonNode node) {
        if (node.isObject()) {
            return "an object";
        } else if (node.isArray()) {
            return "a list";
        } else if (node.isMissingNode()) {
            return "nothing";
        }
        return node.isTextual() ? Words.quote(node.textValue()) : Words.shorten(node.asText());
    }

    Problems problems() {
        return document.problems;
    }

    @Nullable
    Set<String> names(String what) {
        return document.names.get(what);
    }

    Place outer() {
        return Objects.requireNonNull(parent);
    }

    /** Returns the place after this one in its list, or else this one. */
    Place nextInList() {
        return key == null ? outer().index(index + 1) : this;
    }
}
