package dev.subsoil.examples.agent;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigInput;
import java.util.Random;
import java.util.function.Supplier;

/** The player to beat. It has the agent's five choices, and keeps each for a while, since dithering gets nowhere. */
final class RandomPlayer implements Supplier<DigInput> {
    private static final Direction[] WAYS = Direction.values();
    private static final int MEAN_HOLD = 8;

    private final Random random = new Random(1);
    private DigInput held = DigInput.NONE;

    @Override
    public DigInput get() {
        if (random.nextInt(MEAN_HOLD) == 0) {
            int choice = random.nextInt(WAYS.length + 1);
            held = choice < WAYS.length ? DigInput.of(WAYS[choice], false) : DigInput.of(null, true);
        }
        return held;
    }
}
