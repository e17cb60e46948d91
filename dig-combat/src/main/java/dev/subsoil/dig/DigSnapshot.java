package dev.subsoil.dig;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.RngState;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.field.ExcavationSnapshot;
import dev.subsoil.dig.internal.engine.Features;
import dev.subsoil.dig.internal.save.Worlds;
import dev.subsoil.dig.internal.view.FrozenField;
import dev.subsoil.dig.internal.view.StateView;
import dev.subsoil.dig.internal.world.Chance;
import dev.subsoil.dig.internal.world.World;
import dev.subsoil.dig.state.DigState;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A whole game at one moment, its config included. It is immutable, cheap to take, and equal to any other of the same
 * moment. {@link DigJson} writes it, and so does any {@code ObjectMapper} that meets it as a field.
 */
@ViaJackson2
@JsonSerialize(using = SaveShapes.Writer.class)
@JsonDeserialize(using = SaveShapes.Reader.class)
public final class DigSnapshot {
    final Opaque opaque = Opaque.FIELDS;

    // None is ever changed: a game takes copies.
    final Features features;
    final World world;
    final FrameClock clock;

    DigSnapshot(Features features, World world, FrameClock clock) {
        this.features = features;
        this.world = world;
        this.clock = clock;
    }

    /** Returns the state, as the game showed it. */
    public DigState state() {
        return StateView.of(features, world);
    }

    /** Returns the field, as the game showed it. */
    public ExcavationSnapshot field() {
        return new FrozenField(features, world);
    }

    /** Returns the state of the game's random generator. */
    public RngState random() {
        return Chance.stateOf(world.rng);
    }

    /** Returns the config that the game was made from. */
    public DigCombatConfig config() {
        return world.config;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DigSnapshot that
                && clock.isLike(that.clock)
                && config().equals(that.config())
                && features.host.manifests.equals(that.features.host.manifests)
                && !Worlds.difference(features, world, that.features, that.world)
                        .isPresent();
    }

    @Override
    public int hashCode() {
        return Objects.hash(world.step, world.score(), random());
    }

    @Override
    public String toString() {
        return "DigSnapshot{step " + world.step + ", round " + world.level.round + ", " + Words.of(world.status)
                + ", score " + world.score() + "}";
    }
}
