package dev.subsoil.mines.internal.guess;

import dev.subsoil.core.Rng;
import dev.subsoil.mines.internal.guess.Example.Rival;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Fits the weights by least squares, so that the scores of rival guesses differ as their results did. What all the
 * rivals of a position share, such as a 50/50 elsewhere on the board, cancels out.
 */
final class Regression {
    private static final int BATCH = 128;
    private static final int MOST_OUTCOMES = 64;
    private static final double RATE = 0.006;
    private static final double DECAY = 0.1;

    /** The share of the rivals' common error that counts. It keeps a usual outcome's gain near zero. */
    private static final double COMMON_SHARE = 0.02;

    private final Rng rng = Rng.seeded(1);
    private final int inputs;
    private final Learner learner;
    private final List<Example> examples;

    // The learner sees each feature less its mean and divided by its spread.
    private final double[] means = new double[Features.COUNT];
    private final double[] scales = new double[Features.COUNT];

    private final double[][] features = new double[MOST_OUTCOMES][Features.COUNT];
    private final double[][] outputs = new double[MOST_OUTCOMES][Network.UNITS];

    /** Prepares to fit a network that reads the first so many features. */
    Regression(List<Example> examples, int inputs) {
        this.inputs = inputs;
        this.learner = new Learner(inputs, 0.02, rng);
        this.examples = new ArrayList<>(examples);
        double count = 0;
        for (Example example : examples) {
            for (float[] outcome : example.rivals().get(0).outcomes()) {
                count++;
                for (int i = 0; i < inputs; i++) {
                    means[i] += outcome[i];
                    scales[i] += outcome[i] * (double) outcome[i];
                }
            }
        }
        for (int i = 0; i < inputs; i++) {
            means[i] /= count;
            scales[i] = 1 / Math.sqrt(scales[i] / count - means[i] * means[i] + 1e-6);
        }
    }

    /** Returns the weights, as {@link Network#of} takes them, after some passes over the examples. */
    int[] fit(int passes) {
        for (int pass = 0; pass < passes; pass++) {
            for (int i = examples.size() - 1; i > 0; i--) {
                Collections.swap(examples, i, rng.nextInt(i + 1));
            }
            for (int i = 0; i < examples.size(); i++) {
                learnFrom(examples.get(i));
                if (i % BATCH == BATCH - 1) {
                    learner.step(RATE * (1 - (pass + i / (double) examples.size()) / passes), DECAY);
                }
            }
        }
        return weights();
    }

    private void learnFrom(Example example) {
        List<Rival> rivals = example.rivals();
        double[] errors = new double[rivals.size()];
        double common = 0;
        for (int r = 0, row = 0; r < errors.length; r++) {
            Rival rival = rivals.get(r);
            double gain = 0;
            for (int o = 0; o < rival.chances().length; o++, row++) {
                float[] outcome = rival.outcomes()[o];
                for (int i = 0; i < inputs; i++) {
                    features[row][i] = (outcome[i] - means[i]) * scales[i];
                }
                gain += rival.chances()[o] * learner.network.evaluate(features[row], outputs[row]);
            }
            errors[r] = example.stake() * rival.safety() * (1 + gain) - rival.value();
            common += errors[r] / errors.length;
        }
        for (int r = 0, row = 0; r < errors.length; r++) {
            Rival rival = rivals.get(r);
            double slope = (errors[r] - (1 - COMMON_SHARE) * common) * example.stake() * rival.safety();
            for (int o = 0; o < rival.chances().length; o++, row++) {
                learner.addSlope(features[row], outputs[row], slope * rival.chances()[o]);
            }
        }
    }

    /** Folds the means and spreads into the weights, so that the solver can use its features as they are. */
    private int[] weights() {
        int[] weights = new int[(inputs + 2) * Network.UNITS];
        int size = 0;
        for (double[] unit : learner.units) {
            double bias = unit[inputs];
            for (int i = 0; i < inputs; i++) {
                double weight = unit[i] * scales[i];
                weights[size++] = rounded(weight);
                bias -= weight * means[i];
            }
            weights[size++] = rounded(bias);
            weights[size++] = rounded(unit[inputs + 1]);
        }
        return weights;
    }

    private static int rounded(double weight) {
        return (int) Math.round(weight / Network.WEIGHT_UNIT);
    }
}
