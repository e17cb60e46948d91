package dev.subsoil.core.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.core.replay.SavedGame;
import java.util.Optional;

/**
 * A save with one more key, which holds the replay that leads to it. The replay's start leaves out a config that is the
 * save's own, since that is most of a file.
 *
 * @param <I> the input of one step
 * @param <S> the snapshot
 * @param save the game's save format, which passes over {@link #RECORDING} and writes its config with {@link
 *     Output#putOnce}
 * @param replay the game's replay format
 */
public record SavedGameShape<I, S>(Shape<S> save, Shape<Replay<I, S>> replay) implements Shape<SavedGame<I, S>> {
    public static final String RECORDING = "recording";

    private static final String START = "start";
    private static final String CONFIG = "config";

    @Override
    public SavedGame<I, S> read(JsonNode node, Place at) {
        S snapshot = save.read(node, at);
        boolean recorded = node.hasNonNull(RECORDING) && at.problemsSoFar().isEmpty();
        return new SavedGame<>(snapshot, recorded ? Optional.of(readRecording(node, at)) : Optional.empty());
    }

    @Override
    public void write(SavedGame<I, S> game, Output out) {
        out.beginObject().putAll(save, game.snapshot());
        game.recording().ifPresent(recording -> out.put(RECORDING, replay, recording));
        out.end();
    }

    /** Writes the file. A recording that has outgrown the limits of every file must not cost the player the game too. */
    public String text(SavedGame<I, S> game) {
        try {
            return Json.compact(this, game);
        } catch (InvalidDataException overALimit) {
            return Json.compact(save, game.snapshot());
        }
    }

    /** Returns a shape that reads a replay from a file of its own, or from the save that holds it. */
    public Shape<Replay<I, S>> anyReplay() {
        return Shape.of(this::readAnyReplay, replay::write);
    }

    private Replay<I, S> readAnyReplay(JsonNode node, Place at) {
        if (node.hasNonNull(RECORDING)) {
            return readRecording(node, at);
        } else if (node.path("format").asText().endsWith("-save")) {
            at.key("format")
                    .problem("this is a file of another kind: " + Place.describe(node.get("format"))
                            + ", and it holds no recording");
            return replay.standIn();
        }
        return replay.read(node, at);
    }

    private Replay<I, S> readRecording(JsonNode file, Place at) {
        JsonNode recording = file.get(RECORDING);
        if (recording instanceof ObjectNode whole
                && whole.get(START) instanceof ObjectNode start
                && !start.has(CONFIG)
                && file.has(CONFIG)) {
            start.set(CONFIG, file.get(CONFIG));
        }
        return replay.read(recording, at.key(RECORDING));
    }
}
