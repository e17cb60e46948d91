package dev.subsoil.examples.dig;

import dev.subsoil.core.Direction;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigCommand;
import dev.subsoil.dig.DigInput;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of an inputs file, one a step. A line is {@code STEPS MOVE [fire]} or {@code command NAME [VALUE]}, with what
 * further seats do after bars, as in {@code 30 left fire | up | -}. A {@code #} starts a comment.
 */
final class InputScript {
    private static final int MOST_PROBLEMS = 20;
    private static final int LONGEST_QUOTE = 40;
    private static final Pattern LINE = Pattern.compile("\\G([^#\\v]*+)\\V*+(?:\\R|\\z)");

    private record Hold(DigInput input, int steps) {}

    private final DigCombat game;
    private final Deque<Hold> holds = new ArrayDeque<>();
    private long length;
    private int playedOfFirst;

    private InputScript(DigCombat game) {
        this.game = game;
    }

    /** Reads the inputs for a game, whose seats and commands they must keep to. */
    static InputScript parse(String text, DigCombat game) {
        InputScript script = new InputScript(game);
        List<Problem> problems = new ArrayList<>();
        Matcher lines = LINE.matcher(text);
        for (int number = 1; lines.find() && problems.size() < MOST_PROBLEMS; number++) {
            String content = plain(lines.group(1));
            try {
                if (!content.isEmpty()) {
                    script.addLine(content);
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

    /** Undoes what a word processor makes of typed text: capitals, ligatures, dashes, and spaces of other kinds. */
    private static String plain(String typed) {
        return Normalizer.normalize(typed, Normalizer.Form.NFKC)
                .replaceAll("\\p{Cf}", "")
                .replaceAll("[\\p{Pd}\u2212]", "-")
                .replaceAll("\\h+", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }

    /** A line with a command may leave out its steps, and is then one step. The command goes with the first. */
    private void addLine(String line) {
        String[] first = line.split(" ", 2);
        boolean counted = Character.isDigit(line.charAt(0)) || !line.contains("command");
        if (counted && first.length < 2) {
            throw new IllegalArgumentException(
                    quote(line) + " is not STEPS MOVE [fire], such as \"30 left\" or \"1 - fire\"");
        } else if (counted && !first[0].matches("[0-9]{1,9}")) {
            throw new IllegalArgumentException(
                    quote(first[0]) + " is not a number of steps, from 0 to " + Replay.MAX_STEPS);
        }
        String[] seats = (counted ? first[1] : line).replaceFirst("[| ]+$", "").split("\\|", -1);
        if (seats.length > game.seatCount()) {
            throw new IllegalArgumentException(quote(line) + " is for " + seats.length + " seats, but the game has "
                    + game.seatCount() + "; --players gives it more");
        }
        DigInput input = DigInput.NONE;
        for (int seat = 0; seat < seats.length; seat++) {
            input = input.withSeat(seat, seat(seats[seat].strip()));
        }
        int steps = counted ? Integer.parseInt(first[0]) : 1;
        add(input, Math.min(steps, 1));
        add(FrameDriver.buttons(input), steps - 1);
    }

    private void add(DigInput input, int steps) {
        length += Math.max(0, steps);
        if (steps > 0 && length <= Replay.MAX_STEPS) {
            holds.add(new Hold(input, steps));
        }
    }

    private DigInput seat(String text) {
        String[] words = text.split(" ", 4);
        if (words[0].equals("command")) {
            return DigInput.NONE.withCommand(command(text, words));
        } else if (words.length > 2) {
            throw new IllegalArgumentException(quote(text) + " is not MOVE [fire], such as \"left\" or \"- fire\"");
        } else if (words.length == 2 && !words[1].equals("fire")) {
            throw new IllegalArgumentException(quote(words[1]) + " cannot follow the move; only \"fire\" can");
        }
        return DigInput.of(move(words[0]), words.length == 2);
    }

    private DigCommand command(String text, String[] words) {
        if (words.length < 2 || words.length > 3) {
            throw new IllegalArgumentException(quote(text) + " is not command NAME [VALUE], such as \"command buy 2\"");
        }
        String name = game.commands().stream()
                .filter(words[1]::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        quote(words[1]) + " is not a command of this game; use " + String.join(", ", game.commands())));
        if (words.length == 3 && !words[2].matches("[-+]?[0-9]{1,18}")) {
            throw new IllegalArgumentException(quote(words[2]) + " is not a whole number");
        }
        return DigCommand.of(name, words.length == 3 ? Long.parseLong(words[2]) : 0);
    }

    private static @Nullable Direction move(String word) {
        return switch (word) {
            case "up" -> Direction.UP;
            case "down" -> Direction.DOWN;
            case "left" -> Direction.LEFT;
            case "right" -> Direction.RIGHT;
            case "-", "" -> null;
            default ->
                throw new IllegalArgumentException(quote(word) + " is not a move; use up, down, left, right or -");
        };
    }

    /** Names a letter of another alphabet, which may look just like the right one. */
    private static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        OptionalInt foreign = shown.codePoints().filter(letter -> letter > '~').findFirst();
        return "\"" + shown + "\""
                + (foreign.isEmpty() ? "" : String.format(Locale.ROOT, " (with U+%04X)", foreign.getAsInt()));
    }
}
