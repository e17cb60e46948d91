package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.InputRuns;
import dev.subsoil.core.internal.JsonLimits;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.core.replay.Replay;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of a replay, as one string of runs such as {@code "30:L 1:f"}: a count, a colon and the game's own word for
 * the input. Runs that are too many for one string become a list of strings, where a count of 1 is left out.
 *
 * @param <I> the input of one step
 */
record InputsShape<I>(Function<I, String> spell, Function<String, Optional<I>> parse) implements Shape<InputRuns<I>> {
    private static final int LONGEST_WORD = 256;
    private static final int LONGEST_COUNT = 18;

    /** Short enough that parsing one takes next to no memory. */
    private static final int PIECE_LENGTH = 60_000;

    /** Most words recur, so this many are remembered and share their input. */
    private static final int MOST_REMEMBERED = 4096;

    private static final int BYTES_PER_RUN = 8;
    private static final int BYTES_PER_INPUT = 96;

    @Override
    public InputRuns<I> read(JsonNode node, Place at) {
        List<String> pieces =
                node.isArray() ? Containers.listOf(Shapes.TEXT).read(node, at) : List.of(Shapes.TEXT.read(node, at));
        Reading reading = new Reading(pieces, node.isArray(), at);
        for (String piece : pieces) {
            if (!reading.add(piece)) {
                break;
            }
        }
        return reading.inputs.freeze();
    }

    @Override
    public void write(InputRuns<I> inputs, Output out) {
        StringBuilder text = new StringBuilder();
        for (int run = 0; run < inputs.runCount(); run++) {
            text.append(run == 0 ? "" : " ").append(inputs.lengthOf(run)).append(':');
            if (text.append(wordFor(inputs.inputOf(run))).length() > JsonLimits.MAX_STRING) {
                writeInPieces(inputs, out);
                return;
            }
        }
        out.text(text.toString());
    }

    private void writeInPieces(InputRuns<I> inputs, Output out) {
        out.beginList();
        StringBuilder piece = new StringBuilder();
        for (int run = 0; run < inputs.runCount(); run++) {
            String word = wordFor(inputs.inputOf(run));
            if (inputs.lengthOf(run) > 1 || word.indexOf(':') >= 0) {
                piece.append(inputs.lengthOf(run)).append(':');
            }
            if (piece.append(word).length() < PIECE_LENGTH && run < inputs.runCount() - 1) {
                piece.append(' ');
            } else {
                out.text(piece.toString());
                piece.setLength(0);
            }
        }
        out.end();
    }

    private String wordFor(I input) {
        String word = spell.apply(input);
        if (word.length() > LONGEST_WORD || word.indexOf(' ') >= 0) {
            throw new InvalidDataException(
                    "inputs",
                    Words.quote(word) + " cannot be stored; an input has no space, and at most " + LONGEST_WORD
                            + " characters");
        }
        return word;
    }

    private final class Reading {
        private final HeapBudget heap = HeapBudget.ofThisJvm();
        private final Map<String, I> remembered = new HashMap<>();
        private final boolean countIsOptional;
        private final Place at;
        private final InputRuns<I> inputs;

        Reading(List<String> pieces, boolean countIsOptional, Place at) {
            long runs = 0;
            for (String piece : pieces) {
                heap.charge(3L * piece.length()); // In the file's bytes, its text and its tree.
                for (int index = 0; index < piece.length(); index++) {
                    runs += index == 0 || piece.charAt(index) == ' ' ? 1 : 0;
                }
            }
            int expected = (int) Math.min(runs, Replay.MAX_STEPS);
            heap.charge((long) BYTES_PER_RUN * expected);
            this.inputs = new InputRuns<>(expected);
            this.countIsOptional = countIsOptional;
            this.at = at;
        }

        /** Returns false after a problem. */
        boolean add(String piece) {
            for (int from = 0, to; from < piece.length(); from = to + 1) {
                int space = piece.indexOf(' ', from);
                to = space < 0 ? piece.length() : space;
                int digitsEnd = from;
                long count = 0;
                while (digitsEnd < Math.min(to, from + LONGEST_COUNT) && isDigit(piece.charAt(digitsEnd))) {
                    count = count * 10 + piece.charAt(digitsEnd++) - '0';
                }
                boolean counted = digitsEnd > from && piece.startsWith(":", digitsEnd);
                long steps = counted ? count : countIsOptional ? 1 : 0;
                I input = inputFor(piece.substring(counted ? digitsEnd + 1 : from, to));
                if (input == null || steps == 0) {
                    at.problem(Words.quote(piece.substring(from, to)) + " after step " + inputs.size()
                            + " is not a run: a count of 1 or more, a colon and an input");
                    return false;
                } else if (steps > Replay.MAX_STEPS - inputs.size()) {
                    at.problem("the replay is over the limit of 24 hours, or " + Replay.MAX_STEPS + " steps");
                    return false;
                }
                inputs.append(input, (int) steps);
            }
            return true;
        }

        private @Nullable I inputFor(String word) {
            I input = remembered.get(word);
            if (input == null && word.length() <= LONGEST_WORD) {
                input = parse.apply(word).orElse(null);
                heap.charge(BYTES_PER_INPUT + word.length());
                if (remembered.size() == MOST_REMEMBERED) {
                    remembered.clear();
                }
                if (input != null) {
                    remembered.put(word, input);
                }
            }
            return input;
        }
    }

    private static boolean isDigit(char unit) {
        return unit >= '0' && unit <= '9';
    }
}
