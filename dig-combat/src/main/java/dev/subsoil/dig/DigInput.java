package dev.subsoil.dig;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.dig.internal.field.Limits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What the players are holding down in one step, and perhaps a command from each. {@link #of} makes the input of one
 * player, which is that of seat 0, and {@link #withSeat} joins several. All values without a command are shared, so
 * making, joining and splitting them allocates nothing.
 */
@ViaJackson2
@JsonPropertyOrder({"move", "fire", "command", "otherSeats"})
public final class DigInput {
    /** The most seats that a game can have. */
    public static final int MOST_SEATS = Limits.SEATS;

    /** What one seat can hold: no direction or one of four, with fire or without. */
    private static final int HOLDS = 10;

    private static final int BITS_A_SEAT = 4;
    private static final int SEAT_MASK = (1 << BITS_A_SEAT) - 1;
    private static final @Nullable Direction[] MOVES = {
        null, Direction.UP, Direction.DOWN, Direction.LEFT, Direction.RIGHT
    };
    private static final DigInput[] OF_ONE_SEAT = table(HOLDS);

    /** No direction and no fire, in any seat. */
    public static final DigInput NONE = OF_ONE_SEAT[0];

    final Opaque opaque = Opaque.FIELDS;

    /** Four bits for each seat, seat 0 lowest: its index in {@link #MOVES}, and then fire. */
    private final int holds;

    private final Optional<Direction> move;
    /** By seat; null if no seat has one. */
    private final @Nullable DigCommand @Nullable [] commands;

    /** It is made when two seats are first joined, so a game of one never pays for it. */
    private static final class Joined {
        static final DigInput[] ALL = table(HOLDS * HOLDS * HOLDS * HOLDS);
    }

    private DigInput(int holds, @Nullable DigCommand @Nullable [] commands) {
        this.holds = holds;
        this.commands = commands;
        move = Optional.ofNullable(moveOf(0));
    }

    /** Returns the input for a direction, or null for none, and the fire button. */
    public static DigInput of(@Nullable Direction move, boolean fire) {
        return OF_ONE_SEAT[(move == null ? 0 : move.ordinal() + 1) * 2 + (fire ? 1 : 0)];
    }

    /**
     * Joins the inputs of the seats, from seat 0 on. Those that are left out hold nothing.
     *
     * @throws IllegalArgumentException if there are more than {@link #MOST_SEATS}, or one is of several seats itself
     */
    public static DigInput ofSeats(DigInput... seats) {
        DigInput joined = NONE;
        for (int seat = 0; seat < seats.length; seat++) {
            joined = joined.withSeat(seat, seats[seat]);
        }
        return joined;
    }

    @JsonCreator
    static DigInput of(
            @JsonProperty("move") @Nullable Direction move,
            @JsonProperty("fire") boolean fire,
            @JsonProperty("command") @Nullable DigCommand command,
            @JsonProperty("otherSeats") @Nullable List<DigInput> otherSeats) {
        DigInput input = of(move, fire).withCommand(command);
        for (int i = 0; otherSeats != null && i < otherSeats.size(); i++) {
            input = input.withSeat(i + 1, otherSeats.get(i));
        }
        return input;
    }

    /** Returns this input with a command for seat 0, or with null without one. A game obeys it once for each step that it is passed to, and once for a run of frames. */
    public DigInput withCommand(@Nullable DigCommand command) {
        return with(holds, 0, command);
    }

    /**
     * Returns this input with one player's in the place of a seat's.
     *
     * @throws IllegalArgumentException if there is no such seat, or the player's input is of several seats itself
     */
    public DigInput withSeat(int seat, DigInput input) {
        int shift = checked(seat) * BITS_A_SEAT;
        if (input.seatCount() > 1) {
            throw new IllegalArgumentException(
                    "input: \"" + input + "\" is of several seats; pass one, such as input.seat(0)");
        }
        return with((holds & ~(SEAT_MASK << shift)) | (input.holds << shift), seat, input.commandOf(0));
    }

    /**
     * Returns what one seat holds, with its command, as the input of one player.
     *
     * @throws IllegalArgumentException if no game has such a seat
     */
    public DigInput seat(int seat) {
        return OF_ONE_SEAT[holdOf(checked(seat))].withCommand(commandOf(seat));
    }

    /** Returns how many seats a game needs to take this input: 1, or up to the last seat that does anything. */
    public int seatCount() {
        int count = MOST_SEATS;
        while (count > 1 && holdOf(count - 1) == 0 && commandOf(count - 1) == null) {
            count--;
        }
        return count;
    }

    /** Returns the command of seat 0. */
    public Optional<DigCommand> command() {
        return Optional.ofNullable(commandOf(0));
    }

    /** Returns the direction that seat 0 holds. */
    public Optional<Direction> move() {
        return move;
    }

    /** Returns whether seat 0 holds fire. */
    @JsonProperty("fire")
    public boolean fire() {
        return fireOf(0);
    }

    @JsonProperty("move")
    @Nullable
    Direction moveOrNull() {
        return moveOf(0);
    }

    @JsonProperty("command")
    @JsonInclude(JsonInclude.Include.NON_NULL)
    @Nullable
    DigCommand commandOrNull() {
        return commandOf(0);
    }

    @JsonProperty("otherSeats")
    @JsonInclude(JsonInclude.Include.NON_EMPTY)
    List<DigInput> otherSeats() {
        List<DigInput> others = new ArrayList<>();
        for (int seat = 1; seat < seatCount(); seat++) {
            others.add(seat(seat));
        }
        return others;
    }

    @Nullable
    Direction moveOf(int seat) {
        return MOVES[holdOf(seat) >> 1];
    }

    boolean fireOf(int seat) {
        return (holdOf(seat) & 1) != 0;
    }

    @Nullable
    DigCommand commandOf(int seat) {
        return commands == null ? null : commands[seat];
    }

    boolean hasCommand() {
        return commands != null;
    }

    /** Returns whether it needs no check in a game of so many seats: it has no command, and no seat beyond them. */
    boolean isPlainFor(int seats) {
        return commands == null && holds >> (seats * BITS_A_SEAT) == 0;
    }

    DigInput withCommandsOf(DigInput other) {
        return other.commands == null ? shared(holds) : new DigInput(holds, other.commands);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof DigInput that && holds == that.holds && Arrays.equals(commands, that.commands);
    }

    @Override
    public int hashCode() {
        return 31 * Arrays.hashCode(commands) + holds;
    }

    /** Spells the input as a line of an inputs file does: {@code left}, {@code - fire}, {@code left fire | up}. */
    @Override
    public String toString() {
        StringBuilder text = new StringBuilder();
        for (int seat = 0; seat < seatCount(); seat++) {
            Direction way = moveOf(seat);
            text.append(seat == 0 ? "" : " | ")
                    .append(way == null ? "-" : Words.of(way))
                    .append(fireOf(seat) ? " fire" : "")
                    .append(commandOf(seat) == null ? "" : " " + commandOf(seat));
        }
        return text.toString();
    }

    private int holdOf(int seat) {
        return (holds >> (seat * BITS_A_SEAT)) & SEAT_MASK;
    }

    private DigInput with(int nextHolds, int seat, @Nullable DigCommand command) {
        if (commands == null && command == null) {
            return shared(nextHolds);
        }
        @Nullable DigCommand[] next = commands == null ? new DigCommand[MOST_SEATS] : commands.clone();
        next[seat] = command;
        return Arrays.stream(next).allMatch(Objects::isNull) ? shared(nextHolds) : new DigInput(nextHolds, next);
    }

    private static int checked(int seat) {
        if (seat < 0 || seat >= MOST_SEATS) {
            throw new IllegalArgumentException(
                    "seat: " + seat + " is out of range; it must be 0 to " + (MOST_SEATS - 1));
        }
        return seat;
    }

    /** A table's index has a decimal digit for each seat. */
    private static DigInput shared(int holds) {
        if (holds < HOLDS) {
            return OF_ONE_SEAT[holds];
        }
        int index = 0;
        for (int shift = (MOST_SEATS - 1) * BITS_A_SEAT; shift >= 0; shift -= BITS_A_SEAT) {
            index = index * HOLDS + ((holds >> shift) & SEAT_MASK);
        }
        return Joined.ALL[index];
    }

    private static DigInput[] table(int size) {
        DigInput[] table = new DigInput[size];
        for (int index = 0; index < size; index++) {
            int holds = 0;
            for (int rest = index, shift = 0; rest > 0; rest /= HOLDS, shift += BITS_A_SEAT) {
                holds |= (rest % HOLDS) << shift;
            }
            table[index] = new DigInput(holds, null);
        }
        return table;
    }
}
