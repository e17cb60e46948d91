package dev.subsoil.mines.internal.stats;

import dev.subsoil.core.internal.Problems;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Locale;

/** Rounds and words times to a number of decimals of a second. */
public record TimePrecision(int decimals) {
    public static final int FINEST = 3;

    public static TimePrecision checked(int decimals) {
        Problems problems = new Problems();
        problems.inRange("timePrecision", decimals, 0, FINEST);
        problems.throwIfAny();
        return new TimePrecision(decimals);
    }

    /** Rounds half up. */
    public long round(long millis) {
        return seconds(millis).movePointRight(FINEST).longValueExact();
    }

    public BigDecimal seconds(long millis) {
        return BigDecimal.valueOf(millis, FINEST).setScale(decimals, RoundingMode.HALF_UP);
    }

    /** Words a time as hours, minutes and seconds: {@code 0:01:05.250}. */
    public String clock(long millis) {
        long rounded = round(millis);
        long withinMinute = rounded % 60_000;
        return String.format(Locale.ROOT, "%d:%02d:", rounded / 3_600_000, rounded / 60_000 % 60)
                + (withinMinute < 10_000 ? "0" : "")
                + seconds(withinMinute).toPlainString();
    }
}
