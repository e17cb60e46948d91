package dev.subsoil.core.internal.keys;

import dev.subsoil.core.Problem;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A place in a value that is being checked. Its path is spelled out only for a problem. */
public final class Check {
    private final Findings findings;
    private final @Nullable Check parent;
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
        Check longestTextAt;

        Findings(Problems problems) {
            this.problems = problems;
        }
    }

    private Check(Findings findings, @Nullable Check parent, @Nullable String key, int index) {
        this.findings = findings;
        this.parent = parent;
        this.key = key;
        this.index = index;
    }

    public static Check root(Problems problems) {
        return new Check(new Findings(problems), null, null, 0);
    }

    public Check key(String name) {
        return new Check(findings, this, name, 0);
    }

    public Check index(int position) {
        return new Check(findings, this, null, position);
    }

    public String path() {
        if (parent == null) {
            return "";
        }
        String outer = parent.path();
        return key == null ? outer + "[" + index + "]" : (outer.isEmpty() ? "" : outer + ".") + Words.shorten(key);
    }

    public void problem(String message) {
        findings.problems.add(path(), message);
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
    public Optional<Check> textLongerThan(int characters) {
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
