package dev.subsoil.mines.internal.guess;

/**
 * A neural network with one hidden layer. Its first unit is linear, and the others count only when positive. It uses
 * nothing but sums and products in a fixed order, so it gives the same bits on every machine.
 */
final class Network implements Judge {
    static final int UNITS = 20;

    /** The weights are stored as whole numbers of these. */
    static final double WEIGHT_UNIT = 1e-3;

    /** A board unlike any that the weights were fitted to must not make a wild guess look good. */
    private static final double MOST_GAIN = 0.6;

    /** A row of the units' weights for each feature, then their biases, and last their weights in the result. */
    private final double[][] rows;

    private final double[] sums = new double[UNITS];

    Network(double[][] rows) {
        this.rows = rows;
    }

    /** Makes a network from its rows laid end to end, in {@link #WEIGHT_UNIT}s. */
    static Network of(int[] weights) {
        double[][] rows = new double[weights.length / UNITS][UNITS];
        for (int i = 0; i < weights.length; i++) {
            rows[i / UNITS][i % UNITS] = weights[i] * WEIGHT_UNIT;
        }
        return new Network(rows);
    }

    @Override
    public double gain(double[] features) {
        return Math.max(-MOST_GAIN, Math.min(MOST_GAIN, evaluate(features, sums)));
    }

    /** Returns the result for some features, and leaves each unit's output in an array. */
    double evaluate(double[] features, double[] outputs) {
        int inputs = rows.length - 2;
        System.arraycopy(rows[inputs], 0, outputs, 0, UNITS);
        for (int input = 0; input < inputs; input++) {
            double feature = features[input];
            if (feature != 0) {
                double[] row = rows[input];
                for (int unit = 0; unit < UNITS; unit++) {
                    outputs[unit] += row[unit] * feature;
                }
            }
        }
        double result = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            outputs[unit] = unit == 0 ? outputs[unit] : Math.max(0, outputs[unit]);
            result += outputs[unit] * rows[inputs + 1][unit];
        }
        return result;
    }
}
