package dev.subsoil.mines.internal.count;

import dev.subsoil.core.Rng;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * An array of layout counts. A board of up to 1,000 cells has fewer layouts than the largest double, so there they are
 * plain doubles. On a larger one each is <i>wide</i>: it carries a power of 2^256 of its own, and so can neither
 * overflow nor fade to zero, which would pass for certainty.
 *
 * <p>A quotient always comes first in a product: TeaVM's JavaScript drops the brackets of {@code a * (b / c)}, which
 * changes the last bit.
 */
final class Tally {
    static final int MOST_PLAIN_CELLS = 1000;

    private static final double STEP = 0x1p256;

    private final double[] values;
    private final int @Nullable [] scales;

    Tally(int length, boolean wide) {
        this.values = new double[length];
        this.scales = wide ? new int[length] : null;
    }

    /** Returns the counts of ways to lay {@code mines}, {@code mines - 1} and so on in some cells. */
    static Tally binomials(int cells, int mines, int length, boolean wide) {
        Tally row = new Tally(length, wide);
        int first = Math.max(0, mines - cells);
        double value = 1;
        int scale = 0;
        int laid = mines - first;
        for (int i = Math.min(laid, cells - laid); i > 0; i--) {
            value = (cells - i + 1.0) / i * value;
            if (value >= STEP) {
                value /= STEP;
                scale++;
            }
        }
        for (int at = first; at < length && laid >= 0; at++, laid--) {
            row.add(at, value, scale);
            value = laid / (cells - laid + 1.0) * value;
            if (value >= STEP || value < 1) {
                scale += value < 1 ? -1 : 1;
                value *= value < 1 ? STEP : 1 / STEP;
            }
        }
        return row;
    }

    /** Returns 1, {@code ratio}, its square and so on. */
    static Tally powers(double ratio, int length, boolean wide) {
        Tally row = new Tally(length, wide);
        row.add(0, 1, 0);
        for (int at = 1; at < length; at++) {
            row.addMultiple(at, row, at - 1, 1, ratio);
        }
        return row;
    }

    /** Returns zeros of the same width as these counts. */
    Tally blank(int length) {
        return new Tally(length, scales != null);
    }

    int length() {
        return values.length;
    }

    boolean isZero(int at) {
        return values[at] == 0;
    }

    void clear(int length) {
        Arrays.fill(values, 0, length, 0);
    }

    /** Returns one count divided by the first of another tally. */
    double over(int at, Tally divisor) {
        return scaled(values[at] / divisor.values[0], scale(at) - divisor.scale(0));
    }

    /** Returns a count as a double, which may be infinite. */
    double get(int at) {
        return scaled(values[at], scale(at));
    }

    /** Returns {@code value * 2^(256 * scale)}. TeaVM's {@code Math.scalb} is missing, or wrong for zero. */
    private static double scaled(double value, int scale) {
        double result = value;
        for (int left = Math.abs(scale); left > 0 && result > 0 && result < Double.POSITIVE_INFINITY; left--) {
            result = scale > 0 ? result * STEP : result / STEP;
        }
        return result;
    }

    /** Adds a run of counts, each times a factor, to the run that starts at {@code at}. */
    void addMultiple(int at, Tally source, int from, int length, double factor) {
        addMultiple(at, source, from, length, factor, 0);
    }

    private void addMultiple(int at, Tally source, int from, int length, double factor, int factorScale) {
        if (scales == null) {
            for (int i = 0; i < length; i++) {
                values[at + i] += source.values[from + i] * factor;
            }
        } else {
            for (int i = 0; i < length; i++) {
                add(at + i, source.values[from + i] * factor, source.scale(from + i) + factorScale);
            }
        }
    }

    /** Adds the dot product of two runs, times a factor, to one count. */
    void addDot(int at, Tally a, int fromA, Tally b, int fromB, int length, double factor) {
        if (scales == null) {
            double sum = 0;
            for (int i = 0; i < length; i++) {
                sum += a.values[fromA + i] * b.values[fromB + i];
            }
            values[at] += sum * factor;
        } else {
            for (int i = 0; i < length; i++) {
                add(at, a.values[fromA + i] * b.values[fromB + i] * factor, a.scale(fromA + i) + b.scale(fromB + i));
            }
        }
    }

    /** Multiplies two tallies by mine count, as polynomials. */
    Tally times(Tally other) {
        Tally product = blank(length() + other.length() - 1);
        for (int i = 0; i < other.length(); i++) {
            product.addMultiple(i, this, 0, length(), other.values[i], other.scale(i));
        }
        return product;
    }

    /** Turns the weights of a product's mine counts into those of one factor's, given the other factor. */
    Tally summedOver(Tally otherFactor) {
        Tally weights = blank(length() - otherFactor.length() + 1);
        for (int i = 0; i < weights.length(); i++) {
            weights.addDot(i, this, i, otherFactor, 0, otherFactor.length(), 1);
        }
        return weights;
    }

    /**
     * Returns the chance of a mine in one of some interchangeable cells, when count {@code i} is of the layouts with
     * {@code mines + i * step} mines among them. It is 0 or 1 only if that is certain.
     */
    double risk(int length, int mines, int step, int cells) {
        int top = topScale(length);
        double mined = 0;
        double clear = 0;
        for (int i = 0; i < length; i++) {
            if (!isZero(i)) {
                double count = relative(i, top);
                mined += count * (mines + i * step);
                clear += count * (cells - mines - i * step);
            }
        }
        if (mined == 0 || clear == 0) {
            return mined == 0 ? 0 : 1;
        }
        return Math.min(Math.max(mined / (mined + clear), Double.MIN_NORMAL), Math.nextDown(1.0));
    }

    /** Draws one of the first counts, not all of which are zero, each as often as its share of their sum. */
    int draw(int length, Rng rng) {
        int top = topScale(length);
        double sum = 0;
        for (int i = 0; i < length; i++) {
            sum += isZero(i) ? 0 : relative(i, top);
        }
        double rest = rng.nextDouble() * sum;
        int drawn = -1;
        for (int i = 0; i < length && rest >= 0; i++) {
            if (!isZero(i)) {
                drawn = i;
                rest -= relative(i, top);
            }
        }
        return drawn;
    }

    private int topScale(int length) {
        int top = Integer.MIN_VALUE;
        for (int i = 0; i < length; i++) {
            top = isZero(i) ? top : Math.max(top, scale(i));
        }
        return top;
    }

    /** Returns a count that is not zero on the scale of the largest. However small it is, it stays above zero. */
    private double relative(int at, int top) {
        return scale(at) == top ? values[at] : scale(at) == top - 1 ? values[at] / STEP : 1 / STEP;
    }

    private int scale(int at) {
        return scales == null ? 0 : scales[at];
    }

    /** Adds {@code value * 2^(256 * scale)} to one count. */
    void add(int at, double value, int scale) {
        if (scales == null) {
            values[at] += scaled(value, scale);
        } else if (value >= STEP) {
            add(at, value / STEP, scale + 1);
        } else if (value < 1) {
            if (value > 0) {
                add(at, value * STEP, scale - 1);
            }
        } else if (scale == scales[at]) {
            values[at] += value;
        } else if (values[at] == 0 || scale > scales[at]) {
            values[at] = value + (scale == scales[at] + 1 ? values[at] / STEP : 0);
            scales[at] = scale;
        } else if (scale == scales[at] - 1) {
            values[at] += value / STEP;
        }
    }
}
