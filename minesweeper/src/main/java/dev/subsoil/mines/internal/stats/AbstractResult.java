package dev.subsoil.mines.internal.stats;

import dev.subsoil.core.internal.ValueStyle;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.immutables.value.Value;

/** A finished board as the rules and the files know it. The first edition kept only the figures that are required. */
@Value.Immutable
@ValueStyle
abstract class AbstractResult {
    /** Far past any real count, yet exact in JavaScript and far from overflow. */
    public static final long LARGEST_COUNT = 1_000_000_000_000_000L;

    public abstract int rows();

    public abstract int columns();

    public abstract int mines();

    public abstract boolean success();

    public abstract long millis();

    public abstract int bbbv();

    public abstract long clicks();

    public abstract boolean assisted();

    @Value.Default
    public boolean retry() {
        return false;
    }

    public abstract Optional<String> id();

    public abstract Optional<String> mode();

    public abstract OptionalLong seed();

    public abstract Optional<String> date();

    public abstract OptionalInt solvedBbbv();

    public abstract OptionalLong reveals();

    public abstract OptionalLong flags();

    public abstract OptionalLong chords();

    public abstract OptionalLong pauses();

    public abstract OptionalLong mistakes();

    /** Returns the cells of columns that a user added to a CSV file, which are written back with the row. */
    public abstract Map<String, String> notes();

    public boolean isUnaidedWin() {
        return success() && !assisted();
    }
}
