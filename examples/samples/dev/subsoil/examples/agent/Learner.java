package dev.subsoil.examples.agent;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** The cross-entropy method: draw many sets of weights, play them all, and draw the next ones near the best. */
final class Learner {
    /** Training plays the seeds from here up, so those below are fit to test on. */
    static final long FIRST_SEED = 1_000_000;

    private static final int CANDIDATES = 64;
    private static final int KEPT = 8;
    private static final int SEEDS_A_GENERATION = 12;

    /** Without it the search would settle on the first thing that works. */
    private static final double LEAST_SPREAD = 0.1;

    private final Random random;
    private final double[] mean = new double[Agent.WEIGHTS];
    private final double[] spread = new double[Agent.WEIGHTS];
    private long nextSeed = FIRST_SEED;

    @SuppressWarnings("ArrayRecordComponent") // It is never compared.
    private record Candidate(double[] weights, double score) {}

    Learner(long seed) {
        random = new Random(seed);
        Arrays.fill(spread, 1);
    }

    double[] weights() {
        return mean.clone();
    }

    /** Plays a generation on all cores, and returns its mean score. The result does not depend on their number. */
    double learn() {
        long firstSeed = nextSeed;
        nextSeed += SEEDS_A_GENERATION;
        List<double[]> drawn = Stream.generate(this::draw).limit(CANDIDATES).toList();
        List<Candidate> ranked = drawn.parallelStream()
                .map(weights -> play(weights, firstSeed))
                .sorted(Comparator.comparingDouble(Candidate::score).reversed())
                .toList();
        for (int i = 0; i < mean.length; i++) {
            fit(i, ranked.subList(0, KEPT));
        }
        return ranked.stream().mapToDouble(Candidate::score).average().orElseThrow();
    }

    private double[] draw() {
        double[] weights = new double[mean.length];
        Arrays.setAll(weights, i -> mean[i] + spread[i] * random.nextGaussian());
        return weights;
    }

    private static Candidate play(double[] weights, long firstSeed) {
        Sample scores = Episodes.scores(game -> new Agent(game, weights), firstSeed, SEEDS_A_GENERATION);
        return new Candidate(weights, scores.mean());
    }

    private void fit(int weight, List<Candidate> best) {
        Sample sample = Sample.of(
                best.stream().mapToDouble(each -> each.weights()[weight]).toArray());
        mean[weight] = sample.mean();
        spread[weight] = LEAST_SPREAD + sample.deviation();
    }
}
