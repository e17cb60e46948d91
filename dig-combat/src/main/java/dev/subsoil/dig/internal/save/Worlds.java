package dev.subsoil.dig.internal.save;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Differences;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.world.Level;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes a world as JSON, and reads one. */
public final class Worlds {
    private Worlds() {}

    /** Adds the keys of a save that hold the state to the object that is open. */
    public static void writeKeys(Features features, World world, Output out) {
        // A visit assigns, and a snapshot's world is shared.
        new StateLayout(features, world.copy(), new StateWriter(out)).visit();
    }

    /** Returns those keys as a reader would find them. */
    static JsonNode write(Features features, World world) {
        return Json.tree(object(features, world));
    }

    /** Names the first key of a save in which two worlds differ. */
    public static Optional<String> difference(Features theirFeatures, World theirs, Features ourFeatures, World ours) {
        return Differences.first(object(theirFeatures, theirs), object(ourFeatures, ours), "");
    }

    private static Consumer<Output> object(Features features, World world) {
        return out -> {
            writeKeys(features, world, out.beginObject());
            out.end();
        };
    }

    /** Reads those keys from a save. The world is fit to play only if no problem was reported. */
    public static World read(Features features, JsonNode save, Fields fields, Place at) {
        int round = Shapes.INT.read(save.path("state").path("round"), Place.nowhere());
        int index = Shapes.INT.read(save.path("state").path("roundIndex"), Place.nowhere());
        World world =
                features.emptyWorld(levelOf(features.setup, Math.max(1, Math.min(round, Limits.LAST_ROUND)), index));
        fill(features, world, new StateReader(save, fields, at), at);
        return world;
    }

    /** An upgrade can leave a looped player on any listed layout. Another index is refused when it is visited. */
    private static Level levelOf(Setup setup, int round, int index) {
        boolean possible =
                index >= 0 && index < Math.min(round, setup.config.rounds().size());
        return possible ? new Level(setup, setup.config, round, index) : new Level(setup, setup.config, round);
    }

    static void fill(Features features, World world, StateReader reader, Place at) {
        new StateLayout(features, world, reader).visit();
        if (at.problemsSoFar().isEmpty()) {
            StateCheck.check(features, world, at);
        }
        if (at.problemsSoFar().isEmpty()) {
            world.objects.allAdded();
        }
    }
}
