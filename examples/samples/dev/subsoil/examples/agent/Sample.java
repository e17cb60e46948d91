package dev.subsoil.examples.agent;

import java.util.Arrays;

/** The mean and the standard deviation of some numbers. */
record Sample(int size, double mean, double deviation) {
    static Sample of(double[] values) {
        double mean = Arrays.stream(values).average().orElseThrow();
        double squares = Arrays.stream(values)
                .map(value -> (value - mean) * (value - mean))
                .sum();
        return new Sample(values.length, mean, Math.sqrt(squares / Math.max(1, values.length - 1)));
    }

    double standardError() {
        return deviation / Math.sqrt(size);
    }
}
