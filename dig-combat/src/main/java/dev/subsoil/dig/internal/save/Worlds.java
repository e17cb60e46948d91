package dev.subsoil.dig.internal.save;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.json.Place;
import dev.subsoil.dig.internal.world.Level;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;

/** Writes, reads and hashes a world. */
public final class Worlds {
    private Worlds() {}

    /** Only the world's own thread may ask. */
    public static long checksum(World world) {
        StateHasher hasher = new StateHasher();
        StateLayout.visit(world, hasher);
        return hasher.sum.value();
    }

    /** Returns the keys {@code state}, {@code field} and {@code random}. */
    public static ObjectNode write(World world) {
        ObjectNode json = Json.object();
        StateLayout.visit(world.copy(), new StateWriter(json)); // A visit assigns, and a snapshot's world is shared.
        return json;
    }

    /** Reads those keys from a save. The world is fit to play only if no problem was reported. */
    public static World read(Setup setup, JsonNode save, Fields fields, Place at) {
        int round = Codecs.INT.read(save.path("state").path("round"), Place.nowhere());
        World world = new World(setup, Math.max(1, Math.min(round, Level.LAST_ROUND)));
        StateLayout.visit(world, new StateReader(fields, at));
        if (at.problemsSoFar().isEmpty()) {
            StateCheck.check(world, at);
        }
        if (at.problemsSoFar().isEmpty()) {
            world.field.objectsMoved();
        }
        return world;
    }
}
