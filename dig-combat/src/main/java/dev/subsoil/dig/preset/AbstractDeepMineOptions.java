package dev.subsoil.dig.preset;

import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DigDifficulty;
import org.immutables.value.Value;

/** The size and the population of a generated mine. */
@Value.Immutable
@ViaJackson2
abstract class AbstractDeepMineOptions {
    final Opaque opaque = Opaque.FIELDS;

    /** Columns, 5 to 64. The default is 20. */
    @Value.Default
    public int cols() {
        return 20;
    }

    /** Rows, 5 to 64, the surface among them. The default is 20. */
    @Value.Default
    public int rows() {
        return 20;
    }

    /** Layers of about equal depth. The default is 6. */
    @Value.Default
    public int strata() {
        return 6;
    }

    /** Seeps in round 1. Every second round adds one. The default is 3. */
    @Value.Default
    public int seeps() {
        return 3;
    }

    /** Arcmites in each round. The default is 2. */
    @Value.Default
    public int arcmites() {
        return 2;
    }

    /** The number at which a round's population stops growing. The default is 12. */
    @Value.Default
    public int maxEnemies() {
        return 12;
    }

    /** Rocks in each round. The default is 6. */
    @Value.Default
    public int rocks() {
        return 6;
    }

    /** The stage at which an enemy dies, the hit being the first. The default is 3. */
    @Value.Default
    public int pumps() {
        return 3;
    }

    /** A named difficulty, or a scale of your own. The default is normal. */
    @Value.Default
    public Difficulty difficulty() {
        return DigDifficulty.NORMAL;
    }

    /** Lives at the start. The default is 4. */
    @Value.Default
    public int lives() {
        return 4;
    }

    /** What the layouts and all chance in the game follow from. The default is 7. */
    @Value.Default
    public long seed() {
        return 7;
    }

    /** How many layouts are made before they repeat. The default is 12. */
    @Value.Default
    public int roundCount() {
        return 12;
    }

    /** A second name for {@link #seeps()}. */
    @Value.Derived
    @Value.Auxiliary
    public int pookas() {
        return seeps();
    }

    /** A second name for {@link #arcmites()}. */
    @Value.Derived
    @Value.Auxiliary
    public int fygars() {
        return arcmites();
    }

    /** Returns a copy with that many seeps. */
    public DeepMineOptions withPookas(int count) {
        return ((DeepMineOptions) this).withSeeps(count);
    }

    /** Returns a copy with that many arcmites. */
    public DeepMineOptions withFygars(int count) {
        return ((DeepMineOptions) this).withArcmites(count);
    }

    /** Gives the generated builder its second names. */
    public abstract static class Builder {
        Builder() {}

        abstract DeepMineOptions.Builder seeps(int count);

        abstract DeepMineOptions.Builder arcmites(int count);

        /** Sets the number of seeps. */
        public DeepMineOptions.Builder pookas(int count) {
            return seeps(count);
        }

        /** Sets the number of arcmites. */
        public DeepMineOptions.Builder fygars(int count) {
            return arcmites(count);
        }
    }
}
