package dev.subsoil.mines;

import com.fasterxml.jackson.databind.annotation.JsonDeserialize;
import com.fasterxml.jackson.databind.annotation.JsonSerialize;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.ValueStyle;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.immutables.value.Value;

/**
 * One row of the {@link Statistics}: a board that was won or lost. The optional figures are absent from a game that was
 * played under edition 1 of the rules.
 */
@Value.Immutable
@ValueStyle
@ViaJackson2
@JsonSerialize(using = Mapping.Writer.class)
@JsonDeserialize(using = Mapping.Reader.class)
abstract class AbstractGameResult {
    final Opaque opaque = Opaque.FIELDS;

    /** Returns the board's height. */
    public abstract int rows();

    /** Returns the board's width. */
    public abstract int columns();

    /** Returns the number of mines. */
    public abstract int mines();

    /** Returns whether the board was won. */
    public abstract boolean success();

    /** Returns the time taken, in milliseconds, rounded to the game's time precision. */
    public abstract long millis();

    /** Returns the layout's 3BV. */
    public abstract int bbbv();

    /** Returns the reveals, flags and chords that the player tried, those that did nothing included. */
    public abstract long clicks();

    /** Returns whether the player used undo or a hint, or went back in time. */
    public abstract boolean assisted();

    /** Returns whether the player had seen this layout before: by {@link MinesInput#RETRY}, or earlier in the record. */
    @Value.Default
    public boolean retry() {
        return false;
    }

    /** Returns what tells this game from all others, also after a save and a load. It is empty only if you built the row. */
    @Value.Default
    public String id() {
        return "";
    }

    /**
     * Returns the name under which results compare: the config's {@linkplain BoardConfig#mode() own}, or else the size
     * and the options that bear on difficulty, as in {@code expert no-guess 3-lives}.
     */
    @Value.Default
    public String mode() {
        return "";
    }

    /** Returns the seed of this very board, which differs from the game's after a restart. A fixed layout has none, and nor has a board that hides its mines. */
    public abstract OptionalLong seed();

    /** Returns a fingerprint of the layout if there is no seed, by which a record knows a board that it has seen. */
    public abstract Optional<String> layout();

    /** Returns the date that the host gave to {@link Statistics#dated}. */
    public abstract Optional<String> date();

    /** Returns the part of the 3BV that was cleared, which is all of it in a win. */
    public abstract OptionalInt solvedBbbv();

    /** Returns the clicks that were reveals. */
    public abstract OptionalLong reveals();

    /** Returns the clicks that set or cleared flags. Flagging round a number is one, and an automatic flag is none. */
    public abstract OptionalLong flags();

    /** Returns the clicks that were chords. */
    public abstract OptionalLong chords();

    /** Returns how often the running timer was paused. */
    public abstract OptionalLong pauses();

    /** Returns how many mines the player set off, those that were taken back included. */
    public abstract OptionalLong mistakes();

    /** Returns whether this is a win at the first try, with no undo and no hint. */
    public boolean isCleanWin() {
        return success() && !assisted() && !retry();
    }

    /** Returns the solved 3BV for each second, unless the time is 0 or the solved 3BV is unknown. */
    public OptionalDouble bbbvPerSecond() {
        return solvedPer(millis() / 1000.0);
    }

    /** Returns the solved 3BV for each click, which chords can lift above 1, unless the solved 3BV is unknown. */
    public OptionalDouble efficiency() {
        return solvedPer((double) clicks());
    }

    private OptionalDouble solvedPer(double amount) {
        return amount > 0 && (success() || solvedBbbv().isPresent())
                ? OptionalDouble.of(solvedBbbv().orElse(bbbv()) / amount)
                : OptionalDouble.empty();
    }
}
