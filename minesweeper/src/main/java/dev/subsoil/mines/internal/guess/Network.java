package dev.subsoil.mines.internal.guess;

/**
 * A neural network with one hidden layer. Its first unit is linear, and the others count only when positive. It uses
 * nothing but sums and products in a fixed order, so it gives the same bits on every machine.
 */
final class Network implements Judge {
    /** A multiple of four. */
    static final int UNITS = 20;

    /** The weights are stored as whole numbers of these. */
    static final double WEIGHT_UNIT = 1e-3;

    /** A board unlike any that the weights were fitted to must not make a wild guess look good. */
    private static final double MOST_GAIN = 0.6;

    /** For each unit: its weight for each input, then its bias, and last its weight in the result. */
    private final double[][] units;

    private final int inputs;
    private final double[] sums = new double[UNITS];

    Network(double[][] units) {
        this.units = units;
        this.inputs = units[0].length - 2;
    }

    /** Makes a network from its units laid end to end, in {@link #WEIGHT_UNIT}s. */
    static Network of(int[] weights) {
        int length = weights.length / UNITS;
        double[][] units = new double[UNITS][length];
        for (int unit = 0; unit < UNITS; unit++) {
            for (int i = 0; i < length; i++) {
                units[unit][i] = weights[unit * length + i] * WEIGHT_UNIT;
            }
        }
        return new Network(units);
    }

    /** Returns a network with these very weights, and room of its own for sums. */
    Network forAnotherThread() {
        return new Network(units);
    }

    @Override
    public double gain(double[] features) {
        return Math.max(-MOST_GAIN, Math.min(MOST_GAIN, evaluate(features, sums)));
    }

    /** Returns the result for some features, and leaves each unit's output in an array. */
    double evaluate(double[] features, double[] outputs) {
        for (int first = 0; first < UNITS; first += 4) {
            sumFourUnits(first, features, outputs);
        }
        double result = 0;
        for (int unit = 0; unit < UNITS; unit++) {
            outputs[unit] = unit == 0 ? outputs[unit] : Math.max(0, outputs[unit]);
            result += outputs[unit] * units[unit][inputs + 1];
        }
        return result;
    }

    /** Each addition to a sum waits for the last, so the processor does four sums in the time of one. */
    private void sumFourUnits(int first, double[] features, double[] outputs) {
        double[] a = units[first];
        double[] b = units[first + 1];
        double[] c = units[first + 2];
        double[] d = units[first + 3];
        double sumA = a[inputs];
        double sumB = b[inputs];
        double sumC = c[inputs];
        double sumD = d[inputs];
        for (int input = 0; input < inputs; input++) {
            sumA += a[input] * features[input];
            sumB += b[input] * features[input];
            sumC += c[input] * features[input];
            sumD += d[input] * features[input];
        }
        outputs[first] = sumA;
        outputs[first + 1] = sumB;
        outputs[first + 2] = sumC;
        outputs[first + 3] = sumD;
    }
}
