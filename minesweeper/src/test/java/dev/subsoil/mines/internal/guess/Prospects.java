package dev.subsoil.mines.internal.guess;

import dev.subsoil.core.Rng;
import java.util.ArrayList;
import java.util.List;

/**
 * Estimates the chance of a win if the next guess is safe, which is what that guess puts at stake. It learns only
 * between games, so an estimate never depends on the mines of the game in hand.
 */
final class Prospects {
    private static final int INPUTS = 16;
    private static final int BATCH = 16;

    @SuppressWarnings("ArrayRecordComponent") // None is compared.
    private record Lesson(double[] features, double value) {}

    private final Learner learner = new Learner(INPUTS, 0.3, Rng.seeded(1));
    private final double[] outputs = new double[Network.UNITS];
    private final List<Lesson> lessons = new ArrayList<>();
    private int steps;

    static double[] describe(Outlook now, double safety) {
        double density = now.minesLeft / (double) now.undecided;
        return new double[] {
            5 * (safety - 0.8),
            10 * (Math.min(density, 0.4) - 0.2),
            now.untouched == 0 ? 0 : 10 * (Math.min(now.untouchedRisk, 0.4) - 0.2),
            now.untouched / 300.0,
            now.untouched * now.untouchedRisk * now.untouchedRisk / 10,
            2 * Features.fewness(now.untouched, 8) - 1,
            2 * Features.fewness(now.undecided, 25) - 1,
            2 * Features.fewness(now.minesLeft, 6) - 1,
            2 * Features.fewness(now.variance, 2) - 1,
            2 * Features.fewness(now.inwardVariance, 1) - 1,
            2 * Features.fewness(now.pocketVariance, 1) - 1,
            2 * Features.fewness(now.hemmedVariance, 1) - 1,
            now.pairTraps,
            now.links / 4.0,
            5 * now.thirdRisk - 1,
            now.untouchedCorners / 2.0 - 1
        };
    }

    double estimate(double[] features) {
        return Math.max(0.02, Math.min(1, 0.6 + learner.network.evaluate(features, outputs)));
    }

    /** Notes what a game was worth after a guess that was safe. */
    void note(double[] features, double value) {
        lessons.add(new Lesson(features, value));
    }

    void learnBetweenGames() {
        if (lessons.size() >= BATCH) {
            for (Lesson lesson : lessons) {
                double error = 0.6 + learner.network.evaluate(lesson.features, outputs) - lesson.value;
                learner.addSlope(lesson.features, outputs, error);
            }
            learner.step(0.02 / Math.sqrt(10 + steps++ / 10.0), 0);
            lessons.clear();
        }
    }
}
