package dev.subsoil.dig.bench;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;

/**
 * Finds the slowest step in half a minute of each game that the arguments name (see {@link Games}), deaths included.
 * Every pass plays the same steps, so a step's quickest pass is its own cost, without the JVM's warming up.
 */
public final class WorstStep {
    private static final int STEPS = 1_800;
    private static final int PASSES = 4;

    private WorstStep() {}

    public static void main(String[] args) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        DigInput[] script = Play.script(STEPS);
        for (String name : args) {
            DigCombat start = DigCombat.createDigCombat(Games.named(name).withLives(99));
            double[] millis = new double[STEPS];
            Arrays.fill(millis, Double.MAX_VALUE);
            for (int pass = 0; pass < PASSES; pass++) {
                DigCombat game = start.copy();
                for (int step = 0; step < STEPS; step++) {
                    long before = threads.getCurrentThreadCpuTime();
                    game.step(script[step]);
                    millis[step] = Math.min(millis[step], (threads.getCurrentThreadCpuTime() - before) / 1e6);
                    game.drain();
                }
            }
            var all = Arrays.stream(millis).summaryStatistics();
            System.out.printf("%-10s mean %.4f ms, worst %.3f ms%n", name, all.getAverage(), all.getMax());
        }
    }
}
