package dev.subsoil.dig.preset;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import java.util.Optional;
import org.immutables.value.Value;

/** What can be changed about one scene of Rootbound. */
@Value.Immutable
@ViaJackson2
abstract class AbstractRootboundSceneOptions {
    final Opaque opaque = Opaque.FIELDS;

    /** How many veins of six glowcaps there are. Without it, those that the scene was drawn with. */
    public abstract Optional<Integer> veins();

    /** How many bulbs there are. Without it, those that the scene was drawn with. */
    public abstract Optional<Integer> bulbs();

    /** How many grubs the hive holds. Without it, 4 and one more every third scene, up to 9. */
    public abstract Optional<Integer> grubs();
}
