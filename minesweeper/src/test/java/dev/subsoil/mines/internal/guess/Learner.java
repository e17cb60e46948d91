package dev.subsoil.mines.internal.guess;

import dev.subsoil.core.Rng;

/** A {@link Network} whose weights follow their gradient, by the Adam method. */
final class Learner {
    private static final double MEAN_MEMORY = 0.9;
    private static final double SQUARE_MEMORY = 0.999;

    final double[][] rows;
    final Network network;

    private final int inputs;
    private final double[][] gradient;
    private final double[][] mean;
    private final double[][] square;
    private final double[] pulls = new double[Network.UNITS];
    private double meanBias = 1;
    private double squareBias = 1;

    /** Starts with random weights. The last row stays fixed, at a size that gives results of about {@code scale}. */
    Learner(int inputs, double scale, Rng rng) {
        this.inputs = inputs;
        rows = new double[inputs + 2][Network.UNITS];
        gradient = new double[inputs + 2][Network.UNITS];
        mean = new double[inputs + 2][Network.UNITS];
        square = new double[inputs + 2][Network.UNITS];
        for (int unit = 1; unit < Network.UNITS; unit++) {
            for (int input = 0; input < inputs; input++) {
                rows[input][unit] = (2 * rng.nextDouble() - 1) / Math.sqrt(inputs);
            }
            rows[inputs + 1][unit] = (unit % 2 == 0 ? scale : -scale) / 2;
        }
        rows[inputs + 1][0] = scale;
        network = new Network(rows);
    }

    /** Notes the loss's slope against one result, given the units' outputs for it. */
    void addSlope(double[] features, double[] outputs, double slope) {
        for (int unit = 0; unit < Network.UNITS; unit++) {
            pulls[unit] = unit == 0 || outputs[unit] > 0 ? slope * rows[inputs + 1][unit] : 0;
            gradient[inputs][unit] += pulls[unit];
        }
        for (int input = 0; input < inputs; input++) {
            double[] row = gradient[input];
            double feature = features[input];
            for (int unit = 0; unit < Network.UNITS; unit++) {
                row[unit] += pulls[unit] * feature;
            }
        }
    }

    /** Moves the weights down the slopes noted since the last step, and shrinks them a little. */
    void step(double rate, double decay) {
        meanBias *= MEAN_MEMORY;
        squareBias *= SQUARE_MEMORY;
        double size = rate * Math.sqrt(1 - squareBias) / (1 - meanBias);
        for (int row = 0; row < inputs + 1; row++) {
            for (int unit = 0; unit < Network.UNITS; unit++) {
                double slope = gradient[row][unit];
                gradient[row][unit] = 0;
                mean[row][unit] += (1 - MEAN_MEMORY) * (slope - mean[row][unit]);
                square[row][unit] += (1 - SQUARE_MEMORY) * (slope * slope - square[row][unit]);
                rows[row][unit] -= size * mean[row][unit] / (Math.sqrt(square[row][unit]) + 1e-12);
                rows[row][unit] -= rate * decay * rows[row][unit];
            }
        }
    }
}
