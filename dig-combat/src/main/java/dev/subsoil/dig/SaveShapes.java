package dev.subsoil.dig;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.json.FileFormat;
import dev.subsoil.core.internal.json.ReplayShape;
import dev.subsoil.core.internal.json.SavedGameShape;
import dev.subsoil.core.internal.mapper.ShapeTable;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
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
final class SaveShapes {

    private static final Shape<DigCombatConfig> WHOLE = new ConfigKeys();

    private static final Shape<DigInput> INPUT =
            Shape.of(SaveShapes::readInput, (input, out) -> out.text(InputWords.spell(input)));

    static final Shape<DigSnapshot> SAVE = new FileFormat<>(
            "subsoil-dig-save",
            List.of(),
            Limits.NEWEST_RULES,
            save -> save.config().rules(),
            Shape.of(SaveShapes::read, SaveShapes::write));

    static final Shape<Replay<DigInput, DigSnapshot>> REPLAY = new FileFormat<>(
            "subsoil-dig-replay",
            List.of(),
            Limits.NEWEST_RULES,
            replay -> replay.start().config().rules(),
            new ReplayShape<>(SAVE, InputWords::spell, InputWords::parse));

    private SaveShapes() {}

    private static DigSnapshot read(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        fields.allow(SavedGameShape.RECORDING);
        DigCombatConfig config = fields.get("config", WHOLE.checked(ConfigCheck::checkStored));
        List<RuleManifest> rules = config.extensions().isEmpty() ? List.of() : RuleManifests.read(config, fields);
        if (!at.isClean()) {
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
                upTo(FrameClock.UNITS_PER_STEP - 1, fields.get("accumulator", Shapes.LONG), at.key("accumulator"));
        DigInput latched = within(seats, fields.get("latchedInput", INPUT), at.key("latchedInput"));
        clock.latched = latched.withCommandsOf(DigInput.NONE);
        clock.heldCommands = DigInput.NONE.withCommandsOf(latched);
        clock.fireChanges = fields.find("latchedFireChanges", Shapes.INT).orElse(0);
        at.key("latchedFireChanges")
                .require(
                        clock.hasPossibleFireChanges(seats),
                        clock.fireChanges + " is out of range; it must be 0 to " + FrameClock.MOST_FIRE_CHANGES
                                + (seats > 1 ? " in a digit for each seat" : ""));
        List<FrameClock.Waiting> commands = new ArrayList<>();
        for (DigInput input :
                fields.find("latchedCommands", Containers.listOf(INPUT)).orElse(List.of())) {
            commands.addAll(FrameClock.commandsIn(within(seats, input, at.key("latchedCommands"))));
        }
        at.key("latchedCommands").size(commands.size(), 0, FrameClock.MOST_COMMANDS);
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
        Optional<DigInput> input = InputWords.parse(Shapes.TEXT.read(node, at));
        if (!input.isPresent() && node.isTextual()) {
            at.expected("an input: one of U, D, L, R and -, then f for fire", node);
        }
        return input.orElse(DigInput.NONE);
    }

    private static void write(DigSnapshot save, Output out) {
        Worlds.writeKeys(save.features, save.world, out.beginObject());
        writeClock(save.clock, out);
        if (save.features.setup.hasRules) {
            RuleManifests.write(save.features.host.manifests, out);
        }
        out.putOnce("config", save.features.configJson.over(WHOLE), save.config())
                .end();
    }

    private static void writeClock(FrameClock clock, Output out) {
        out.put("accumulator", clock.accumulator)
                .put("latchedInput", INPUT, clock.latched.withCommandsOf(clock.heldCommands));
        if (clock.fireChanges > 0) {
            out.put("latchedFireChanges", clock.fireChanges);
        }
        if (!clock.commands.isEmpty()) {
            out.key("latchedCommands").beginList();
            for (FrameClock.Waiting waiting : clock.commands) {
                INPUT.write(waiting.asInput(), out);
            }
            out.end();
        }
    }

    static final class Writer extends ShapeTable.Writer {
        Writer() {
            super(new ShapeTable().with(DigSnapshot.class, SAVE));
        }
    }

    static final class Reader extends ShapeTable.Reader {
        Reader() {
            super(new ShapeTable().with(DigSnapshot.class, SAVE));
        }
    }
}
