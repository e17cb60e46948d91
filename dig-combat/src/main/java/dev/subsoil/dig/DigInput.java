package dev.subsoil.dig;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the player is holding down. There are only ten values, all shared, so making one allocates nothing. */
@ViaJackson2
public final class DigInput {
    private static final DigInput[] ALL = all();

    /** No direction and no fire. */
    public static final DigInput NONE = of(null, false);

    private final Optional<Direction> move;
    private final boolean fire;

    private DigInput(@Nullable Direction move, boolean fire) {
        this.move = Optional.ofNullable(move);
        this.fire = fire;
    }

    /** Returns the input for a direction, or null for none, and the fire button. */
    @JsonCreator
    public static DigInput of(@JsonProperty("move") @Nullable Direction move, @JsonProperty("fire") boolean fire) {
        return ALL[index(move, fire)];
    }

    /** Returns the direction that is held. */
    public Optional<Direction> move() {
        return move;
    }

    /** Returns whether fire is held. */
    @JsonProperty("fire")
    public boolean fire() {
        return fire;
    }

    @JsonProperty("move")
    @Nullable
    Direction moveOrNull() {
        return move.orElse(null);
    }

    /** Spells the input as a line of an inputs file does: {@code left}, {@code - fire}. */
    @Override
    public String toString() {
        return move.map(Words::of).orElse("-") + (fire ? " fire" : "");
    }

    private static int index(@Nullable Direction move, boolean fire) {
        return (move == null ? 0 : move.ordinal() + 1) * 2 + (fire ? 1 : 0);
    }

    private static DigInput[] all() {
        DigInput[] all = new DigInput[10];
        for (boolean fire : new boolean[] {false, true}) {
            all[index(null, fire)] = new DigInput(null, fire);
            for (Direction move : Direction.values()) {
                all[index(move, fire)] = new DigInput(move, fire);
            }
        }
        return all;
    }
}
