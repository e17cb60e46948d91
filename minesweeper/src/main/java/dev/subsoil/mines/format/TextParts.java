package dev.subsoil.mines.format;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.mines.internal.grid.TextLines;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Function;

/** The boards of a text that holds several. Each is read when it is asked for, so that only the text takes memory. */
final class TextParts extends AbstractList<MinesFile> implements RandomAccess {
    private final String text;
    private final int[] starts;
    private final Function<String, MinesFile> reader;

    private TextParts(String text, int[] starts, Function<String, MinesFile> reader) {
        this.text = text;
        this.starts = starts;
        this.reader = reader;
    }

    /** Reads a text as one board, or as several if it has several starts. Every one of them is checked at once. */
    static MinesFile read(String text, int[] starts, Function<String, MinesFile> reader) {
        if (starts.length < 2) {
            return reader.apply(text);
        }
        TextParts parts = new TextParts(text, starts, reader);
        for (int i = 0; i < starts.length; i++) {
            parts.check(i);
        }
        return new MinesFile.OfSeveral(parts);
    }

    private void check(int index) {
        try {
            MinesFile unused = get(index);
        } catch (InvalidDataException refusal) {
            TextLines lines = new TextLines(text);
            int linesBefore = 0;
            while (index > 0 && lines.next() && lines.offset() <= starts[index]) {
                linesBefore = lines.number() - 1;
            }
            List<Problem> problems = new ArrayList<>();
            for (Problem problem : refusal.problems()) {
                problems.add(new Problem(
                        problem.path(),
                        linesBefore + Math.max(1, problem.line()),
                        "in board " + (index + 1) + ", " + problem.message()));
            }
            throw new InvalidDataException(problems);
        }
    }

    private String part(int index) {
        int start = starts[index];
        return text.substring(index == 0 ? 0 : start, index + 1 < starts.length ? starts[index + 1] : text.length());
    }

    @Override
    public MinesFile get(int index) {
        return reader.apply(part(index));
    }

    @Override
    public int size() {
        return starts.length;
    }
}
