package dev.subsoil.dig.bench;

import dev.subsoil.core.Direction;
import dev.subsoil.core.Rng;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.state.DigStatus;
import java.util.Arrays;

/** A game under random held inputs, taken back to its start whenever a player is caught or play stops. */
final class Play {
    private static final int SCRIPT_STEPS = 1 << 16;

    final DigCombat game;
    private final DigCombat start;
    private final int seats;
    private final DigInput[] script = script(SCRIPT_STEPS);
    private int next;

    /** The other build may know nothing of seats, so they are counted here, and a game of one is asked about none. */
    Play(DigCombat game, int seats) {
        this.game = game;
        this.seats = seats;
        DigInput[] own = script.clone();
        for (int seat = 1; seat < seats; seat++) {
            for (int i = 0; i < SCRIPT_STEPS; i++) {
                script[i] = script[i].withSeat(seat, own[(i + seat * SCRIPT_STEPS / seats) % SCRIPT_STEPS]);
            }
        }
        while (game.status() != DigStatus.PLAYING) {
            game.step(DigInput.NONE);
        }
        start = game.copy();
    }

    /** Holds each input for 1 to 40 steps, with fire down in a quarter of them. */
    static DigInput[] script(int steps) {
        Rng rng = Rng.seeded(1);
        DigInput[] inputs = new DigInput[steps];
        for (int from = 0, to; from < steps; from = to) {
            to = Math.min(steps, from + 1 + rng.nextInt(40));
            Arrays.fill(inputs, from, to, DigInput.of(Direction.values()[rng.nextInt(4)], rng.nextInt(4) == 0));
        }
        return inputs;
    }

    /** The restart is charged to the benchmark, so that every step measured is one of play. */
    DigInput nextInput() {
        if (game.status() != DigStatus.PLAYING || (seats > 1 && isAnyoneDown())) {
            game.rewindTo(start);
        }
        next = (next + 1) % SCRIPT_STEPS;
        return script[next];
    }

    private boolean isAnyoneDown() {
        for (int seat = 0; seat < seats; seat++) {
            if (!game.isAlive(seat)) {
                return true;
            }
        }
        return false;
    }
}
