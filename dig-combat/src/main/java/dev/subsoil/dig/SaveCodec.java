package dev.subsoil.dig;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.FixedStepClock;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.CodecDeserializer;
import dev.subsoil.core.internal.json.CodecSerializer;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.FileFormat;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.json.Place;
import dev.subsoil.core.internal.json.ReplayCodec;
import dev.subsoil.core.internal.json.ShapeCodec;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.internal.check.ConfigCheck;
import dev.subsoil.dig.internal.check.ConfigKeys;
import dev.subsoil.dig.internal.field.Ground;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.save.Worlds;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.preset.DigPresets;
import java.util.List;
import java.util.Optional;

/** The save and replay formats. */
final class SaveCodec {
    private static final String MOVES = "UDLR";
    private static final Codec<DigCombatConfig> WHOLE = new ShapeCodec<>(new ConfigKeys());

    static final Codec<DigSnapshot> SAVE = new FileFormat<>(
            "subsoil-dig-save",
            List.of(),
            Limits.NEWEST_RULES,
            save -> save.config().rules(),
            Codec.of(SaveCodec::read, SaveCodec::write));

    static final Codec<Replay<DigInput, DigSnapshot>> REPLAY = new FileFormat<>(
            "subsoil-dig-replay",
            List.of(),
            Limits.NEWEST_RULES,
            replay -> replay.start().config().rules(),
            new ReplayCodec<>(SAVE, SaveCodec::spell, SaveCodec::parse));

    private SaveCodec() {}

    /** Describes the first difference between two configs that are not equal. */
    static String configDifference(DigCombatConfig found, DigCombatConfig expected) {
        return Json.firstDifference(
                        WHOLE.write(found),
                        WHOLE.write(expected),
                        Place.nowhere().key("config"))
                .get();
    }

    private static DigSnapshot read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        DigCombatConfig config = fields.get("config", WHOLE.checked(ConfigCheck::checkStored));
        if (at.isSilent() || !at.problemsSoFar().isEmpty()) {
            return new DigCombat(DigPresets.saltglowPreset())
                    .snapshot(); // A stand-in: no state can be read without its config.
        }
        World world = Worlds.read(new Setup(config), node, fields, at);
        long accumulator = fields.get("accumulator", Codecs.LONG);
        if (accumulator < 0 || accumulator >= FixedStepClock.UNITS_PER_STEP) {
            at.key("accumulator")
                    .problem(accumulator + " is out of range; it must be 0 to " + (FixedStepClock.UNITS_PER_STEP - 1));
        }
        String word = fields.get("latchedInput", Codecs.STRING);
        Optional<DigInput> latched = parse(word);
        if (!latched.isPresent() && node.has("latchedInput")) {
            at.key("latchedInput")
                    .problem(Words.quote(word) + " is not an input: one of U, D, L, R and -, then f for fire");
        }
        return fields.end(new DigSnapshot(
                world, new FixedStepClock<>(DigInput.NONE, accumulator, latched.orElse(DigInput.NONE))));
    }

    private static JsonNode write(DigSnapshot save) {
        return Worlds.write(save.world)
                .put("accumulator", save.clock.accumulator())
                .put("latchedInput", spell(save.clock.latched()))
                .set("config", WHOLE.write(save.config()));
    }

    private static String spell(DigInput input) {
        return input.move().map(move -> MOVES.charAt(move.ordinal())).orElse('-') + (input.fire() ? "f" : "");
    }

    private static Optional<DigInput> parse(String word) {
        int move = word.isEmpty() ? -1 : MOVES.indexOf(word.charAt(0));
        DigInput input = DigInput.of(move < 0 ? null : Ground.DIRECTIONS.get(move), word.endsWith("f"));
        return spell(input).equals(word) ? Optional.of(input) : Optional.empty();
    }

    static final class Serializer extends CodecSerializer<DigSnapshot> {
        Serializer() {
            super(SAVE);
        }
    }

    static final class Deserializer extends CodecDeserializer<DigSnapshot> {
        Deserializer() {
            super(SAVE);
        }
    }
}
