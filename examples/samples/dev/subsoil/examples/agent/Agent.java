package dev.subsoil.examples.agent;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import java.util.function.Supplier;

/** Walks one way or fires, whichever has the highest weighted sum of its senses. The weights are all that it learns. */
final class Agent implements Supplier<DigInput> {
    /** One set for walking, which all four directions share, and one for firing. */
    static final int WEIGHTS = 2 * Senses.COUNT;

    private static final Direction[] WAYS = Direction.values();

    private final DigCombat game;
    private final Senses senses;
    private final double[] weights;

    Agent(DigCombat game, double[] weights) {
        this.game = game;
        this.senses = new Senses(game);
        this.weights = weights;
    }

    @Override
    public DigInput get() {
        senses.look();
        DigInput choice = DigInput.of(null, true);
        double best = worth(game.playerDirection(), Senses.COUNT);
        for (Direction way : WAYS) {
            double worth = worth(way, 0);
            if (worth > best) {
                best = worth;
                choice = DigInput.of(way, false);
            }
        }
        return choice;
    }

    private double worth(Direction way, int firstWeight) {
        double[] sensed = senses.towards(way);
        double sum = 0;
        for (int i = 0; i < sensed.length; i++) {
            sum += weights[firstWeight + i] * sensed[i];
        }
        return sum;
    }
}
