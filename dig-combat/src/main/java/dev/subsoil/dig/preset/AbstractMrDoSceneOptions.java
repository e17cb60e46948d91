package dev.subsoil.dig.preset;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import java.util.Optional;
import org.immutables.value.Value;

/** The options of {@link DigPresets#mrDoScene(int, MrDoSceneOptions)}. */
@Value.Immutable
@ViaJackson2
abstract class AbstractMrDoSceneOptions {
    final Opaque opaque = Opaque.FIELDS;

    /** How many blocks of eight cherries the scene has. The default is 4. */
    @Value.Default
    public int clusters() {
        return MrDoScenes.CLUSTERS;
    }

    /** How many apples the scene has. The default is 5. */
    @Value.Default
    public int apples() {
        return MrDoScenes.APPLES;
    }

    /** How many creeps the nest holds. Without it, 6 and one more every two scenes, up to 10. */
    public abstract Optional<Integer> creeps();
}
