package dev.subsoil.dig;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.RngState;
import dev.subsoil.core.internal.FixedStepClock;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.field.ExcavationSnapshot;
import dev.subsoil.dig.internal.save.Worlds;
import dev.subsoil.dig.internal.view.FrozenField;
import dev.subsoil.dig.internal.view.StateView;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A whole game at one moment, its config included. It is immutable, cheap to take, and equal to any other of the same
 * moment. {@link DigJson} writes it, and so does any {@code ObjectMapper} that meets it as a field.
 */
@ViaJackson2
@JsonSerialize(using = SaveCodec.Serializer.class)
@JsonDeserialize(using = SaveCodec.Deserializer.class)
public final class DigSnapshot {
    // Neither is ever changed: a game takes copies.
    final World world;
    final FixedStepClock<DigInput> clock;

    DigSnapshot(World world, FixedStepClock<DigInput> clock) {
        this.world = world;
        this.clock = clock;
    }

    /** Returns the state, as the game showed it. */
    public DigState state() {
        return StateView.of(world);
    }

    /** Returns the field, as the game showed it. */
    public ExcavationSnapshot field() {
        return new FrozenField(world);
    }

    /** Returns the state of the game's random generator. */
    public RngState random() {
        return world.rng.snapshot();
    }

    /** Returns the config that the game was made from. */
    public DigCombatConfig config() {
        return world.setup.config;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DigSnapshot that
                && clock.accumulator() == that.clock.accumulator()
                && clock.latched().equals(that.clock.latched())
                && config().equals(that.config())
                && Worlds.write(world).equals(Worlds.write(that.world));
    }

    @Override
    public int hashCode() {
        return Objects.hash(world.step, world.score, random());
    }

    @Override
    public String toString() {
        return "DigSnapshot{step " + world.step + ", round " + world.level.round + ", " + Words.of(world.status)
                + ", score " + world.score + "}";
    }
}
