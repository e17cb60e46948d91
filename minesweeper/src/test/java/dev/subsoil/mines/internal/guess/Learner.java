package dev.subsoil.mines.internal.guess;

import dev.subsoil.core.Rng;

/** A {@link Network} whose weights follow their gradient, by the Adam method. */
final class Learner {
    private static final double MEAN_MEMORY = 0.9;
    private static final double SQUARE_MEMORY = 0.999;

    final double[][] units;
    final Network network;

    private final int inputs;
    private final double[][] gradient;
    private final double[][] mean;
    private final double[][] square;
    private double meanBias = 1;
    private double squareBias = 1;

    /** Starts with random weights. Those of the result stay fixed, at a size that makes it about {@code scale}. */
    Learner(int inputs, double scale, Rng rng) {
        this.inputs = inputs;
        units = new double[Network.UNITS][inputs + 2];
        gradient = new double[Network.UNITS][inputs + 1];
        mean = new double[Network.UNITS][inputs + 1];
        square = new double[Network.UNITS][inputs + 1];
        for (int unit = 1; unit < Network.UNITS; unit++) {
            for (int input = 0; input < inputs; input++) {
                units[unit][input] = (2 * rng.nextDouble() - 1) / Math.sqrt(inputs);
            }
            units[unit][inputs + 1] = (unit % 2 == 0 ? scale : -scale) / 2;
        }
        units[0][inputs + 1] = scale;
        network = new Network(units);
    }

    /** Notes the loss's slope against one result, given the units' outputs for it. */
    void addSlope(double[] features, double[] outputs, double slope) {
        for (int unit = 0; unit < Network.UNITS; unit++) {
            if (unit == 0 || outputs[unit] > 0) {
                double pull = slope * units[unit][inputs + 1];
                double[] slopes = gradient[unit];
                for (int input = 0; input < inputs; input++) {
                    slopes[input] += pull * features[input];
                }
                slopes[inputs] += pull;
            }
        }
    }

    /** Moves the weights down the slopes noted since the last step, and shrinks them a little. */
    void step(double rate, double decay) {
        meanBias *= MEAN_MEMORY;
        squareBias *= SQUARE_MEMORY;
        double size = rate * Math.sqrt(1 - squareBias) / (1 - meanBias);
        for (int unit = 0; unit < Network.UNITS; unit++) {
            for (int i = 0; i <= inputs; i++) {
                double slope = gradient[unit][i];
                gradient[unit][i] = 0;
                mean[unit][i] += (1 - MEAN_MEMORY) * (slope - mean[unit][i]);
                square[unit][i] += (1 - SQUARE_MEMORY) * (slope * slope - square[unit][i]);
                units[unit][i] -= size * mean[unit][i] / (Math.sqrt(square[unit][i]) + 1e-12);
                units[unit][i] -= rate * decay * units[unit][i];
            }
        }
    }
}
