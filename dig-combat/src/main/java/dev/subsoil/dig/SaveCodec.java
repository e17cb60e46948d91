package dev.subsoil.dig;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.CodecDeserializer;
import dev.subsoil.core.internal.json.CodecSerializer;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.FileFormat;
import dev.subsoil.core.internal.json.ReplayCodec;
import dev.subsoil.core.internal.json.SavedGameCodec;
import dev.subsoil.core.internal.json.ShapeCodec;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.replay.Replay;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.internal.config.ConfigCheck;
import dev.subsoil.dig.internal.config.keys.ConfigKeys;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.feature.host.RuleManifest;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.save.RuleManifests;
import dev.subsoil.dig.internal.save.Worlds;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.preset.DigPresets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The save and replay formats. */
final class SaveCodec {

    private static final Codec<DigCombatConfig> WHOLE = new ShapeCodec<>(new ConfigKeys());

    private static final Codec<DigInput> INPUT =
            Codec.of(SaveCodec::readInput, input -> TextNode.valueOf(InputWords.spell(input)));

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
            new ReplayCodec<>(SAVE, InputWords::spell, InputWords::parse));

    private SaveCodec() {}

    private static DigSnapshot read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        fields.allow(SavedGameCodec.RECORDING);
        DigCombatConfig config = fields.get("config", WHOLE.checked(ConfigCheck::checkStored));
        List<RuleManifest> rules = config.extensions().isEmpty() ? List.of() : RuleManifests.read(config, fields);
        if (at.isFull() || !at.problemsSoFar().isEmpty()) {
            // A stand-in: no state can be read without its config.
            return new DigCombat(DigPresets.saltglowPreset()).snapshot();
        }
        Features features = Features.inert(config, rules);
        World world = Worlds.read(features, node, fields, at);
        return fields.end(new DigSnapshot(features, world, readClock(fields, config.players(), at)));
    }

    private static FrameClock readClock(Fields fields, int seats, Place at) {
        FrameClock clock = new FrameClock();
        clock.accumulator =
                upTo(FrameClock.UNITS_PER_STEP - 1, fields.get("accumulator", Codecs.LONG), at.key("accumulator"));
        DigInput latched = within(seats, fields.get("latchedInput", INPUT), at.key("latchedInput"));
        clock.latched = latched.withCommandsOf(DigInput.NONE);
        clock.heldCommands = DigInput.NONE.withCommandsOf(latched);
        clock.fireChanges = fields.find("latchedFireChanges", Codecs.INT).orElse(0);
        at.key("latchedFireChanges")
                .require(
                        clock.hasPossibleFireChanges(seats),
                        clock.fireChanges + " is out of range; it must be 0 to " + FrameClock.MOST_FIRE_CHANGES
                                + (seats > 1 ? " in a digit for each seat" : ""));
        List<FrameClock.Waiting> commands = new ArrayList<>();
        for (DigInput input :
                fields.find("latchedCommands", Codecs.listOf(INPUT)).orElse(List.of())) {
            commands.addAll(FrameClock.commandsIn(within(seats, input, at.key("latchedCommands"))));
        }
        if (commands.size() > FrameClock.MOST_COMMANDS) {
            at.key("latchedCommands").problem(Place.wrongSize(commands.size(), 0, FrameClock.MOST_COMMANDS));
        }
        clock.commands = commands;
        return clock;
    }

    private static DigInput within(int seats, DigInput input, Place at) {
        at.require(input.seatCount() <= seats, "is for " + input.seatCount() + " seats, but the game has " + seats);
        return input;
    }

    private static long upTo(long most, long value, Place at) {
        if (value < 0 || value > most) {
            at.problem(value + " is out of range; it must be 0 to " + most);
        }
        return value;
    }

    private static DigInput readInput(JsonNode node, Place at) {
        Optional<DigInput> input = InputWords.parse(Codecs.STRING.read(node, at));
        if (!input.isPresent() && node.isTextual()) {
            at.expected("an input: one of U, D, L, R and -, then f for fire", node);
        }
        return input.orElse(DigInput.NONE);
    }

    private static JsonNode write(DigSnapshot save) {
        FrameClock clock = save.clock;
        ObjectNode json = Worlds.write(save.features, save.world)
                .put("accumulator", clock.accumulator)
                .put("latchedInput", InputWords.spell(clock.latched.withCommandsOf(clock.heldCommands)));
        if (clock.fireChanges > 0) {
            json.put("latchedFireChanges", clock.fireChanges);
        }
        if (!clock.commands.isEmpty()) {
            ArrayNode commands = json.putArray("latchedCommands");
            for (FrameClock.Waiting waiting : clock.commands) {
                commands.add(InputWords.spell(waiting.asInput()));
            }
        }
        if (save.features.setup.hasRules) {
            RuleManifests.write(save.features.host.manifests, json);
        }
        return json.set("config", WHOLE.write(save.config()));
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
