package dev.subsoil.examples.agent;

import java.util.Locale;

/** Trains an agent, and then compares it with random play in mines that it has never seen. */
public final class Training {
    private static final int GENERATIONS = 30;
    private static final int TEST_SEEDS = 1000;

    private Training() {}

    public static void main(String[] args) {
        Learner learner = new Learner(1);
        for (int generation = 1; generation <= GENERATIONS; generation++) {
            System.out.printf(Locale.ROOT, "generation %2d: %5.0f points%n", generation, learner.learn());
        }
        System.out.println("On seeds 1 to " + TEST_SEEDS + ", which training did not use:");
        report("random play", Episodes.scores(game -> new RandomPlayer(), 1, TEST_SEEDS));
        report("the agent", Episodes.scores(game -> new Agent(game, learner.weights()), 1, TEST_SEEDS));
    }

    private static void report(String player, Sample scores) {
        System.out.printf(Locale.ROOT, "%-13s  %5.0f +- %.0f points%n", player, scores.mean(), scores.standardError());
    }
}
