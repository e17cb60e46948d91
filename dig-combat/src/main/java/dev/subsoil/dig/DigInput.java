package dev.subsoil.dig;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the player is holding down, and perhaps a command. There are only ten values without a command, all shared, so
 * making one allocates nothing.
 */
@ViaJackson2
public final class DigInput {
    private static final DigInput[] ALL = all();

    /** No direction and no fire. */
    public static final DigInput NONE = of(null, false);

    private final Optional<Direction> move;
    private final boolean fire;
    private final @Nullable DigCommand command;

    private DigInput(@Nullable Direction move, boolean fire, @Nullable DigCommand command) {
        this.command = command;
        this.move = Optional.ofNullable(move);
        this.fire = fire;
    }

    /** Returns the input for a direction, or null for none, and the fire button. */
    public static DigInput of(@Nullable Direction move, boolean fire) {
        return ALL[index(move, fire)];
    }

    @JsonCreator
    static DigInput of(
            @JsonProperty("move") @Nullable Direction move,
            @JsonProperty("fire") boolean fire,
            @JsonProperty("command") @Nullable DigCommand command) {
        return of(move, fire).withCommand(command);
    }

    /** Returns this input with a command, or with null without one. A game obeys it once for each step that it is passed to, and once for a run of frames. */
    public DigInput withCommand(@Nullable DigCommand command) {
        return command == null ? of(moveOrNull(), fire) : new DigInput(moveOrNull(), fire, command);
    }

    /** Returns the command that it carries. */
    public Optional<DigCommand> command() {
        return Optional.ofNullable(command);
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

    @JsonProperty("command")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    @Nullable
    DigCommand commandOrNull() {
        return command;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DigInput that
                && move.equals(that.move)
                && fire == that.fire
                && Objects.equals(command, that.command);
    }

    @Override
    public int hashCode() {
        return 31 * Objects.hashCode(command) + index(moveOrNull(), fire);
    }

    /** Spells the input as a line of an inputs file does: {@code left}, {@code - fire}. */
    @Override
    public String toString() {
        return move.map(Words::of).orElse("-") + (fire ? " fire" : "") + (command == null ? "" : " " + command);
    }

    private static int index(@Nullable Direction move, boolean fire) {
        return (move == null ? 0 : move.ordinal() + 1) * 2 + (fire ? 1 : 0);
    }

    private static DigInput[] all() {
        DigInput[] all = new DigInput[10];
        for (boolean fire : new boolean[] {false, true}) {
            all[index(null, fire)] = new DigInput(null, fire, null);
            for (Direction move : Direction.values()) {
                all[index(move, fire)] = new DigInput(move, fire, null);
            }
        }
        return all;
    }
}
