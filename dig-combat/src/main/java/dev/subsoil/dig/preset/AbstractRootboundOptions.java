package dev.subsoil.dig.preset;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DigDifficulty;
import java.util.List;
import org.immutables.value.Value;

/** What can be changed about Rootbound without editing its config. */
@Value.Immutable
@ViaJackson2
abstract class AbstractRootboundOptions {
    final Opaque opaque = Opaque.FIELDS;

    /** What to change in every scene. */
    @Value.Default
    public RootboundSceneOptions scenes() {
        return RootboundSceneOptions.builder().build();
    }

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

    /** What all chance in the game follows from. The default is 1. */
    @Value.Default
    public long seed() {
        return 1;
    }

    /** Seconds that a new burr takes to grow after each kill of a scene. The default is 1, 1.5, 2.5 and then always 3.5. */
    @Value.Default
    public List<Double> recharge() {
        return List.of(1.0, 1.5, 2.5, 3.5);
    }

    /** Cells from a centre within which a turn is made straight away. The default is 0.3. */
    @Value.Default
    public double turnWindow() {
        return 0.3;
    }
}
