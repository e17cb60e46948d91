package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.internal.InputRuns;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.replay.Replay;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The body of a replay file. The inputs are one string of runs, such as {@code "30:L 1:f"}: a count, a colon and the
 * game's own word for the input.
 *
 * @param <I> the input of one step
 * @param <S> the snapshot
 * @param snapshot the game's save format, so that the start is migrated as any save is
 * @param spell gives the word for an input, which holds no space
 * @param parse gives the input for a word, if it is one
 */
public record ReplayCodec<I, S>(Codec<S> snapshot, Function<I, String> spell, Function<String, Optional<I>> parse)
        implements Codec<Replay<I, S>> {
    private static final Pattern RUN = Pattern.compile("(\\d{1,18}):(\\S{1,64})");

    @Override
    public Replay<I, S> read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        Outcome outcome = new Outcome(fields.get("status", Codecs.STRING), fields.get("score", Codecs.LONG));
        int steps = fields.get("steps", Codecs.INT);
        boolean fromSave = fields.get("fromSave", Codecs.BOOLEAN);
        boolean rewound = fields.get("rewound", Codecs.BOOLEAN);
        InputRuns<I> inputs = readInputs(fields.get("inputs", Codecs.STRING), at.key("inputs"));
        List<Long> checksums = fields.get("checksums", Codecs.listOf(Codecs.HEX));
        S start = fields.end(fields.get("start", snapshot));
        int checksumCount = steps / Replay.CHECKSUM_INTERVAL + 1;
        if (at.problemsSoFar().isEmpty()) {
            if (steps != inputs.size()) {
                at.key("steps").problem(steps + " contradicts the inputs, which last " + inputs.size() + " steps");
            } else if (checksums.size() != checksumCount) {
                at.key("checksums")
                        .problem("there are " + checksums.size() + ", but " + steps + " steps have " + checksumCount);
            }
        }
        return at.isSilent() || !at.problemsSoFar().isEmpty()
                ? Replay.of(start, List.of(), List.of(0L), outcome, false, false)
                : Replay.of(start, inputs, checksums, outcome, fromSave, rewound);
    }

    private InputRuns<I> readInputs(String text, Place at) {
        InputRuns<I> inputs = new InputRuns<>();
        Matcher run = RUN.matcher(text);
        for (int from = 0, to; from < text.length(); from = to + 1) {
            int space = text.indexOf(' ', from);
            to = space < 0 ? text.length() : space;
            Optional<I> input = run.region(from, to).matches() ? parse.apply(run.group(2)) : Optional.empty();
            long steps = input.isPresent() ? Long.parseLong(run.group(1)) : 0;
            if (steps == 0) {
                at.problem(Words.quote(text.substring(from, Math.min(to, from + 80))) + " after step " + inputs.size()
                        + " is not a run: a count of 1 or more, a colon and an input");
                break;
            } else if (steps > Replay.MAX_STEPS - inputs.size()) {
                at.problem("the replay is over the limit of 24 hours, or " + Replay.MAX_STEPS + " steps");
                break;
            }
            inputs.append(input.get(), (int) steps);
        }
        return inputs;
    }

    @Override
    public JsonNode write(Replay<I, S> replay) {
        InputRuns<I> inputs = InputRuns.copyOf(replay.inputs());
        StringJoiner runs = new StringJoiner(" ");
        for (int run = 0; run < inputs.runCount(); run++) {
            runs.add(inputs.lengthOf(run) + ":" + spell.apply(inputs.inputOf(run)));
        }
        ObjectNode json = Json.object().put("status", replay.outcome().status());
        json.set("score", Codecs.LONG.write(replay.outcome().score()));
        json.put("steps", inputs.size())
                .put("fromSave", replay.startsFromSave())
                .put("rewound", replay.wasRewound());
        ArrayNode checksums = json.put("inputs", runs.toString()).putArray("checksums");
        for (long checksum : replay.checksums()) {
            checksums.add(Codecs.hex(checksum));
        }
        return json.set("start", snapshot.write(replay.start()));
    }

    @Override
    public ObjectNode schema() {
        return Codecs.type("object");
    }
}
