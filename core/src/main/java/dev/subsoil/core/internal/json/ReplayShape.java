package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Outcome;
import dev.subsoil.core.internal.InputRuns;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Hex;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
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
public record ReplayShape<I, S>(Shape<S> snapshot, Function<I, String> spell, Function<String, Optional<I>> parse)
        implements Shape<Replay<I, S>> {
    @Override
    public Replay<I, S> read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        Outcome outcome = new Outcome(
                fields.get("status", Shapes.TEXT),
                fields.get("score", Shapes.LONG),
                fields.find("winner", Shapes.INT).orElse(null));
        int steps = fields.get("steps", Shapes.INT);
        boolean fromSave = fields.get("fromSave", Shapes.FLAG);
        boolean rewound = fields.get("rewound", Shapes.FLAG);
        boolean assisted = fields.find("assisted", Shapes.FLAG).orElse(false);
        InputRuns<I> inputs = fields.get("inputs", new InputsShape<>(spell, parse));
        List<Long> checksums = fields.get("checksums", Hex.WORDS);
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
        return !at.isClean()
                ? Replay.of(start, List.of(), List.of(0L), outcome, false, false)
                : Replay.of(start, inputs, checksums, outcome, fromSave, rewound)
                        .withAssisted(assisted);
    }

    @Override
    public void write(Replay<I, S> replay, Output out) {
        InputRuns<I> inputs = InputRuns.copyOf(replay.inputs());
        Outcome outcome = replay.outcome();
        out.beginObject().put("status", outcome.status()).put("score", outcome.score());
        Integer winner = outcome.winner();
        if (winner != null) {
            out.put("winner", winner);
        }
        out.put("steps", inputs.size()).put("fromSave", replay.startsFromSave()).put("rewound", replay.wasRewound());
        if (replay.wasAssisted()) {
            out.put("assisted", true);
        }
        out.put("inputs", new InputsShape<>(spell, parse), inputs)
                .key("checksums")
                .beginList();
        for (long checksum : replay.checksums()) {
            Hex.WORD.write(checksum, out);
        }
        out.end();
        out.put("start", snapshot, replay.start()).end();
    }
}
