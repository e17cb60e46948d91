package dev.subsoil.examples.dig;

import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The inputs of an inputs file, one a step. Each line is {@code STEPS MOVE [fire]} or {@code command NAME [VALUE]}, and {@code #} starts a comment. */
final class InputScript {
    private static final int MOST_PROBLEMS = 20;

    private record Hold(DigInput input, int steps) {}

    private final Deque<Hold> holds = new ArrayDeque<>();
    private long length;
    private int playedOfFirst;

    private InputScript() {}

    static InputScript parse(String text, Set<String> commands) {
        InputScript script = new InputScript();
        List<Problem> problems = new ArrayList<>();
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext() && problems.size() < MOST_PROBLEMS; number++) {
            String line = lines.next();
            String content = (line.contains("#") ? line.substring(0, line.indexOf('#')) : line).strip();
            try {
                if (!content.isEmpty()) {
                    script.add(content.toLowerCase(Locale.ROOT).split("\\s+", 4), commands);
                }
            } catch (IllegalArgumentException fault) {
                problems.add(new Problem("", number, String.valueOf(fault.getMessage())));
            }
        }
        if (script.length > Replay.MAX_STEPS) {
            problems.add(Problem.at(
                    "", script.length + " steps are over the limit of " + Replay.MAX_STEPS + ", which is 24 hours"));
        }
        if (!problems.isEmpty()) {
            throw new InvalidDataException(problems);
        }
        return script;
    }

    /** Returns the number of steps in the whole file. */
    long length() {
        return length;
    }

    DigInput next() {
        Hold hold = holds.element();
        if (++playedOfFirst == hold.steps()) {
            holds.remove();
            playedOfFirst = 0;
        }
        return hold.input();
    }

    private void addCommand(String[] words, Set<String> commands) {
        if (words.length < 2 || words.length > 3) {
            throw new IllegalArgumentException(
                    quote(String.join(" ", words)) + " is not command NAME [VALUE], such as \"command buy 2\"");
        }
        String name = commands.stream()
                .filter(words[1]::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        quote(words[1]) + " is not a command of this game; use " + String.join(", ", commands)));
        if (words.length == 3 && !words[2].matches("[-+]?[0-9]{1,18}")) {
            throw new IllegalArgumentException(quote(words[2]) + " is not a whole number");
        }
        holds.add(new Hold(
                DigInput.NONE.withCommand(DigCommand.of(name, words.length == 3 ? Long.parseLong(words[2]) : 0)), 1));
        length++;
    }

    private void add(String[] words, Set<String> commands) {
        if (words[0].equals("command")) {
            addCommand(words, commands);
            return;
        } else if (words.length < 2 || words.length > 3) {
            throw new IllegalArgumentException(
                    quote(String.join(" ", words)) + " is not STEPS MOVE [fire], such as \"30 left\" or \"1 - fire\"");
        } else if (!words[0].matches("[0-9]{1,9}")) {
            throw new IllegalArgumentException(
                    quote(words[0]) + " is not a number of steps, from 0 to " + Replay.MAX_STEPS);
        } else if (words.length == 3 && !words[2].equals("fire")) {
            throw new IllegalArgumentException(quote(words[2]) + " cannot follow the move; only \"fire\" can");
        }
        Hold hold = new Hold(DigInput.of(move(words[1]), words.length == 3), Integer.parseInt(words[0]));
        length += hold.steps();
        if (hold.steps() > 0 && length <= Replay.MAX_STEPS) {
            holds.add(hold);
        }
    }

    private static @Nullable Direction move(String word) {
        return switch (word) {
            case "up" -> Direction.UP;
            case "down" -> Direction.DOWN;
            case "left" -> Direction.LEFT;
            case "right" -> Direction.RIGHT;
            case "-" -> null;
            default ->
                throw new IllegalArgumentException(quote(word) + " is not a move; use up, down, left, right or -");
        };
    }

    private static String quote(String text) {
        return "\"" + (text.length() > 40 ? text.substring(0, 40) + "..." : text) + "\"";
    }
}
