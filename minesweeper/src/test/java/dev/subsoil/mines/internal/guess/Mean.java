package dev.subsoil.mines.internal.guess;

import java.util.Locale;

/** The mean of some independent samples, with its 95% interval. */
final class Mean {
    private long count;
    private double sum;
    private double squares;

    void add(double sample) {
        count++;
        sum += sample;
        squares += sample * sample;
    }

    double value() {
        return sum / count;
    }

    double margin() {
        return 1.959964 * Math.sqrt((squares / count - value() * value()) / (count - 1));
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.3f%% +- %.3f", 100 * value(), 100 * margin());
    }
}
