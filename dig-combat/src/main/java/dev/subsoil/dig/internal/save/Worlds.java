package dev.subsoil.dig.internal.save;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.world.Level;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import java.util.Optional;

/** Writes a world as JSON, and reads one. */
public final class Worlds {
    private Worlds() {}

    /** Returns the keys of a save that hold the state. */
    public static ObjectNode write(Features features, World world) {
        ObjectNode json = Json.object();
        // A visit assigns, and a snapshot's world is shared.
        new StateLayout(features, world.copy(), new StateWriter(json)).visit();
        return json;
    }

    /** Names the first key of a save in which two worlds differ. */
    public static Optional<String> difference(Features theirFeatures, World theirs, Features ourFeatures, World ours) {
        return Json.firstDifference(write(theirFeatures, theirs), write(ourFeatures, ours), Place.nowhere());
    }

    /** Reads those keys from a save. The world is fit to play only if no problem was reported. */
    public static World read(Features features, JsonNode save, Fields fields, Place at) {
        int round = Codecs.INT.read(save.path("state").path("round"), Place.nowhere());
        int index = Codecs.INT.read(save.path("state").path("roundIndex"), Place.nowhere());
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
