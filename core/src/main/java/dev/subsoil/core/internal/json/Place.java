package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Problem;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.keys.Check;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A position in a document that is being read, and the means to report a problem there. */
public final class Place {
    private final @Nullable Place parent;
    private final @Nullable String key;
    private final int index;
    private final @Nullable Problems problems;

    private Place(@Nullable Place parent, @Nullable String key, int index, @Nullable Problems problems) {
        this.parent = parent;
        this.key = key;
        this.index = index;
        this.problems = problems;
    }

    public static Place root(Problems problems) {
        return new Place(null, null, 0, problems);
    }

    /** Returns a place that reports nothing, for making a stand-in for a value that was refused. */
    public static Place nowhere() {
        return new Place(null, null, 0, null);
    }

    public Place key(String name) {
        return new Place(this, name, 0, problems);
    }

    public Place index(int position) {
        return new Place(this, null, position, problems);
    }

    public String path() {
        if (parent == null) {
            return "";
        }
        return key == null ? parent.path() + "[" + index + "]" : join(parent.path(), Words.shorten(key));
    }

    public void problem(String message) {
        if (problems != null && !problems.isFull()) {
            problems.add(path(), message);
        }
    }

    /** Reports that a value is not what is wanted here, such as "a whole number". */
    public void expected(String wanted, JsonNode found) {
        problem(describe(found) + " is not " + wanted);
    }

    /** Gives up on the document after a problem that would make all further ones noise. */
    public void cannotBeJudged() {
        if (problems != null) {
            problems.close();
        }
    }

    /** Returns whether reading on can report nothing more. */
    public boolean isSilent() {
        return problems == null || problems.isFull();
    }

    /** Returns the problems of the whole document so far. */
    public List<Problem> problemsSoFar() {
        return problems == null ? List.of() : problems.list();
    }

    /** Reports a validator's findings, whose paths start here, except around and inside what reading found fault with. */
    void adopt(List<Problem> findings) {
        List<Problem> known = problemsSoFar();
        for (Problem finding : findings) {
            String path = join(path(), finding.path());
            if (problems != null
                    && known.stream()
                            .noneMatch(earlier -> Check.covers(earlier.path(), path)
                                    || (!finding.path().isEmpty() && Check.covers(path, earlier.path())))) {
                problems.add(path, finding.message());
            }
        }
    }

    static String describe(JsonNode node) {
        if (node.isObject()) {
            return "an object";
        } else if (node.isArray()) {
            return "a list";
        } else if (node.isMissingNode()) {
            return "nothing";
        }
        return node.isTextual() ? Words.quote(node.textValue()) : Words.shorten(node.asText());
    }

    static String join(String outer, String inner) {
        return outer.isEmpty() || inner.isEmpty() || inner.startsWith("[") ? outer + inner : outer + "." + inner;
    }
}
