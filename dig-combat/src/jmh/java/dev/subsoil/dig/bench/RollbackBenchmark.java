package dev.subsoil.dig.bench;

import com.sun.management.ThreadMXBean;
import dev.subsoil.core.replay.Correction;
import dev.subsoil.core.replay.History;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigSnapshot;
import dev.subsoil.dig.event.DigEvent;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.infra.Blackhole;

/**
 * A frame of a peer whose inputs arrive eight steps late. It steps with the last input that it knows, learns the next,
 * and plays its last eight steps again with that.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
public class RollbackBenchmark {
    private static final int DEPTH = 8;

    @Param({"saltglow", "rootbound", "deep-mine"})
    public String preset;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private final DigInput[] inputs = new DigInput[DEPTH];
    private final List<DigInput> corrected = Arrays.asList(inputs);
    private Play bare;
    private Play play;
    private History<DigInput, DigEvent, DigSnapshot> history;
    private int quietFrames;

    /** The totals that JMH reports. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long quietFrames;
        public long quietBytes;
    }

    @Setup
    public void setUp() {
        bare = new Play(Play.preset(preset));
        play = new Play(Play.preset(preset));
        history = History.start(play.game, 60);
        Arrays.fill(inputs, DigInput.NONE);
    }

    @Benchmark
    public void nineBareSteps(Blackhole host) {
        for (int step = 0; step <= DEPTH; step++) {
            bare.game.step(bare.nextInput());
            host.consume(bare.game.drain());
        }
    }

    /** Returns whether the host was given no event. */
    @Benchmark
    public boolean stepAndRollBack() {
        DigInput late = play.nextInput();
        boolean quiet = true;
        do { // More than once only after the game has been taken back to its start.
            play.game.step(inputs[0]);
            quiet &= play.game.drain().isEmpty();
        } while (history.size() < DEPTH);
        Arrays.fill(inputs, late);
        Correction<DigEvent> correction = history.resimulate(corrected);
        return quiet && correction.added().isEmpty() && correction.retracted().isEmpty();
    }

    /** Counts the bytes of frames with no event in the steps that they play. Escape analysis is off, as on a phone. */
    @Benchmark
    @Fork(value = 1, jvmArgsAppend = "-XX:-DoEscapeAnalysis")
    public void garbage(Totals totals) {
        long before = threads.getCurrentThreadAllocatedBytes();
        boolean quiet = stepAndRollBack();
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        quietFrames = quiet ? quietFrames + 1 : 0;
        if (quietFrames > DEPTH + 1) {
            totals.quietFrames++;
            totals.quietBytes += bytes;
        }
    }
}
