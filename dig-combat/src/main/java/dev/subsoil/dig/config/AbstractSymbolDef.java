package dev.subsoil.dig.config;

import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.internal.config.file.HasShape;
import java.util.Optional;
import org.immutables.value.Value;

/** What a character stands for wherever a map draws it. */
@Value.Immutable
@HasShape
abstract class AbstractSymbolDef {
    final Opaque opaque = Opaque.FIELDS;

    /** Whether the player begins here. */
    @Value.Default
    public boolean player() {
        return false;
    }

    /** An enemy: a key of the config's enemies. */
    public abstract Optional<String> enemy();

    /** The way that enemy faces. Without one it faces along its tunnel. */
    public abstract Optional<Direction> direction();

    /** A loose object: a key of the config's objectKinds. */
    public abstract Optional<String> object();

    /** An item of this kind. */
    public abstract Optional<String> item();

    /** A label that the items of one streak share. */
    public abstract Optional<String> group();

    /** A nest, and how many monsters come out of it. */
    public abstract Optional<Integer> nest();

    /** A gate, and the kind of item that opens it. */
    public abstract Optional<String> gate();

    /** What the cell is made of. Without it, the player, an enemy and a nest stand in tunnel, a gate is bedrock, and all else lies in earth. */
    public abstract Optional<Terrain> terrain();

    /** Makes the cell earth of its own hardness: this stands in for the player's digFactor there. */
    public abstract Optional<Double> digFactor();
}
