package dev.subsoil.core.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Problem;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A place in a value that is being read or checked, and the means to report a problem there. */
public final class Place {
    private final Findings findings;
    private final @Nullable Place parent;
    private final @Nullable String key;
    private final int index;

    /** What all places of one value share. */
    private static final class Findings {
        final Problems problems;
        final Map<String, Set<String>> names = new HashMap<>();
        long values;
        long bytes;
        int longestText;

        @Nullable
        Place longestTextAt;

        Findings(Problems problems) {
            this.problems = problems;
        }
    }

    private Place(Findings findings, @Nullable Place parent, @Nullable String key, int index) {
        this.findings = findings;
        this.parent = parent;
        this.key = key;
        this.index = index;
    }

    public static Place root(Problems problems) {
        return new Place(new Findings(problems), null, null, 0);
    }

    /** Returns a place that reports nothing, for making a stand-in for a value that was refused. */
    public static Place nowhere() {
        Place place = root(new Problems());
        place.cannotBeJudged();
        return place;
    }

    public Place key(String name) {
        return new Place(findings, this, name, 0);
    }

    public Place index(int position) {
        return new Place(findings, this, null, position);
    }

    public String path() {
        if (parent == null) {
            return "";
        }
        return key == null ? parent.path() + "[" + index + "]" : join(parent.path(), Words.shorten(key));
    }

    public void problem(String message) {
        if (!isFull()) {
            findings.problems.add(path(), message);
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

    /** Gives up on the document after a problem that would make all further ones noise. */
    public void cannotBeJudged() {
        findings.problems.close();
    }

    /** Returns the problems of the whole document so far. */
    public List<Problem> problemsSoFar() {
        return findings.problems.list();
    }

    /** Reports a validator's findings, whose paths start here, except around and inside what reading found fault with. */
    public void adopt(List<Problem> found) {
        List<Problem> known = problemsSoFar();
        for (Problem finding : found) {
            String path = join(path(), finding.path());
            if (known.stream()
                    .noneMatch(earlier -> covers(earlier.path(), path)
                            || (!finding.path().isEmpty() && covers(path, earlier.path())))) {
                findings.problems.add(path, finding.message());
            }
        }
    }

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

    public static String join(String outer, String inner) {
        return outer.isEmpty() || inner.isEmpty() || inner.startsWith("[") ? outer + inner : outer + "." + inner;
    }

    /** Reports a value that is not from {@code min} to {@code max}, and returns whether it is. */
    public boolean range(double value, double min, double max) {
        return (value >= min && value <= max) || findings.problems.inRange(path(), value, min, max);
    }

    /** Reports a number of entries that is not from {@code min} to {@code max}, and returns whether it is. */
    public boolean size(int size, int min, int max) {
        boolean allowed = size >= min && size <= max;
        if (!allowed) {
            problem(wrongSize(size, min, max));
        }
        return allowed;
    }

    public static String wrongSize(int size, int min, int max) {
        return "has " + size + " entries; it must have " + min + " to " + max;
    }

    /** Returns whether no problem has been reported here or further in. */
    public boolean isSound() {
        if (findings.problems.isEmpty()) {
            return true;
        }
        String path = path();
        for (Problem problem : findings.problems.list()) {
            if (covers(path, problem.path())) {
                return false;
            }
        }
        return !isFull();
    }

    /** Returns whether a problem has been reported at just this place. */
    public boolean isFaulted() {
        String path = findings.problems.isEmpty() ? null : path();
        for (Problem problem : findings.problems.list()) {
            if (problem.path().equals(path)) {
                return true;
            }
        }
        return isFull();
    }

    /** Returns whether more problems would go unlisted, so that a long check can stop. */
    public boolean isFull() {
        return findings.problems.isFull();
    }

    /** Says which names a {@link Shapes#reference} may take anywhere in this value. */
    public void define(Shapes.Text reference, Set<String> names) {
        findings.names.put(reference.refersTo, names);
    }

    /** Returns no less than the number of objects, lists and scalars in the JSON of all that has been checked. */
    public long jsonValues() {
        return findings.values;
    }

    /** Returns no less than the bytes of that JSON, on one line. */
    public long jsonBytes() {
        return findings.bytes;
    }

    /** Returns the place of the longest key or piece of text that has been checked, if it is over a length. */
    public Optional<Place> textLongerThan(int characters) {
        return Optional.ofNullable(findings.longestText > characters ? findings.longestTextAt : null);
    }

    /** Returns whether one path is another, or lies around it. */
    public static boolean covers(String outer, String inner) {
        return outer.isEmpty() || inner.equals(outer) || inner.startsWith(outer + ".") || inner.startsWith(outer + "[");
    }

    @Nullable
    Set<String> names(String what) {
        return findings.names.get(what);
    }

    void count(int values, long bytes) {
        findings.values += values;
        findings.bytes += bytes;
    }

    void count(String text) {
        count(1, Shapes.bytesOf(text));
        if (text.length() > findings.longestText) {
            findings.longestText = text.length();
            findings.longestTextAt = this;
        }
    }
}
