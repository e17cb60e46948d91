package dev.subsoil.dig.preset;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DigDifficulty;
import java.util.List;
import java.util.Optional;
import org.immutables.value.Value;

/** The options of {@link DigPresets#mrDoPreset(MrDoOptions)}, among them those of {@link MrDoSceneOptions}. */
@Value.Immutable
@ViaJackson2
abstract class AbstractMrDoOptions {
    final Opaque opaque = Opaque.FIELDS;

    /** How many blocks of eight cherries each scene has. The default is 4. */
    @Value.Default
    public int clusters() {
        return MrDoScenes.CLUSTERS;
    }

    /** How many apples each scene has. The default is 5. */
    @Value.Default
    public int apples() {
        return MrDoScenes.APPLES;
    }

    /** How many creeps the nest holds. Without it, 6 and one more every two scenes, up to 10. */
    public abstract Optional<Integer> creeps();

    /** A named difficulty, or a scale of your own. The default is normal. */
    @Value.Default
    public Difficulty difficulty() {
        return DigDifficulty.NORMAL;
    }

    /** Lives at the start. The default is 3. */
    @Value.Default
    public int lives() {
        return 3;
    }

    /** The number of the first scene, from 1. The default is 1. */
    @Value.Default
    public int startRound() {
        return 1;
    }

    /** What all chance in play follows from. The layouts do not change with it. The default is 1. */
    @Value.Default
    public long seed() {
        return 1;
    }

    /** Seconds without the ball after each kill of a scene. The default is 1, 2, 4, 6 and then always 8. */
    @Value.Default
    public List<Double> recharge() {
        return List.of(1.0, 2.0, 4.0, 6.0, 8.0);
    }

    /** Cells from a centre within which a turn is made straight away. The default is 0.4. */
    @Value.Default
    public double turnWindow() {
        return 0.4;
    }
}
