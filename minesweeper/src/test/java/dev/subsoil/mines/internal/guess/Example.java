package dev.subsoil.mines.internal.guess;

import java.util.ArrayList;
import java.util.List;

/** A {@link Comparison} as the fit needs it: the features of every outcome of each rival. */
record Example(double stake, List<Rival> rivals) {
    /** A guess, its result, and for each of its outcomes the chance and the features. */
    @SuppressWarnings("ArrayRecordComponent") // There are millions, and none is compared.
    record Rival(double safety, double value, double[] chances, float[][] outcomes) {}

    /** Replays comparisons to find their features. */
    static final class Reader implements Judge {
        private final Table.Pool tables = new Table.Pool(new Judges(this, this));
        private final List<float[]> outcomes = new ArrayList<>();

        Example read(Comparison comparison) {
            Table table = tables.deal(Setting.forFitting(comparison.seed()), comparison.seed());
            table.open(table.firstCell());
            for (int cell : comparison.path()) {
                table.open(cell);
            }
            // With no cell to try, this only surveys the position.
            table.guess(new SearchLimits(1, 0, 1, 0, 0, 0));
            List<Rival> rivals = new ArrayList<>();
            for (int i = 0; i < comparison.cells().length; i++) {
                int cell = comparison.cells()[i];
                outcomes.clear();
                if (table.guesser.lookahead().score(cell, true) > 0) {
                    rivals.add(new Rival(
                            table.safety(cell), comparison.values()[i], chances(), outcomes.toArray(new float[0][])));
                }
            }
            return new Example(comparison.stake(), rivals);
        }

        private double[] chances() {
            double total = outcomes.stream()
                    .mapToDouble(outcome -> outcome[Features.CHANCE])
                    .sum();
            return outcomes.stream()
                    .mapToDouble(outcome -> outcome[Features.CHANCE] / total)
                    .toArray();
        }

        @Override
        public double gain(double[] features) {
            float[] copy = new float[features.length];
            for (int i = 0; i < copy.length; i++) {
                copy[i] = (float) features[i];
            }
            outcomes.add(copy);
            return 0;
        }
    }
}
