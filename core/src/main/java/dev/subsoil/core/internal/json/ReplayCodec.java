package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.internal.InputRuns;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.replay.Replay;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * The body of a replay file.
 *
 * @param <I> the input of one step
 * @param <S> the snapshot
 * @param snapshot the game's save format, so that the start is migrated as any save is
 * @param spell gives the word for an input, which holds no space
 * @param parse gives the input for a word, if it is one
 */
public record ReplayCodec<I, S>(Codec<S> snapshot, Function<I, String> spell, Function<String, Optional<I>> parse)
        implements Codec<Replay<I, S>> {
    @Override
    public Replay<I, S> read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        Outcome outcome = new Outcome(
                fields.get("status", Codecs.STRING),
                fields.get("score", Codecs.LONG),
                fields.find("winner", Codecs.INT).orElse(null));
        int steps = fields.get("steps", Codecs.INT);
        boolean fromSave = fields.get("fromSave", Codecs.BOOLEAN);
        boolean rewound = fields.get("rewound", Codecs.BOOLEAN);
        boolean assisted = fields.find("assisted", Codecs.BOOLEAN).orElse(false);
        InputRuns<I> inputs = fields.get("inputs", new InputsCodec<>(spell, parse));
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
        return at.isFull() || !at.problemsSoFar().isEmpty()
                ? Replay.of(start, List.of(), List.of(0L), outcome, false, false)
                : Replay.of(start, inputs, checksums, outcome, fromSave, rewound)
                        .withAssisted(assisted);
    }

    @Override
    public JsonNode write(Replay<I, S> replay) {
        InputRuns<I> inputs = InputRuns.copyOf(replay.inputs());
        ObjectNode json = Json.object().put("status", replay.outcome().status());
        json.set("score", Codecs.LONG.write(replay.outcome().score()));
        Integer winner = replay.outcome().winner();
        if (winner != null) {
            json.put("winner", winner);
        }
        json.put("steps", inputs.size())
                .put("fromSave", replay.startsFromSave())
                .put("rewound", replay.wasRewound());
        if (replay.wasAssisted()) {
            json.put("assisted", true);
        }
        json.set("inputs", new InputsCodec<>(spell, parse).write(inputs));
        ArrayNode checksums = json.putArray("checksums");
        for (long checksum : replay.checksums()) {
            checksums.add(Codecs.hex(checksum));
        }
        return json.set("start", snapshot.write(replay.start()));
    }
}
