package dev.subsoil.dig.bench;

import com.sun.management.ThreadMXBean;
import dev.subsoil.dig.DigInput;
import java.lang.management.ManagementFactory;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Counts the bytes allocated in steps with no event. Escape analysis is off, as it is on a phone. */
@State(Scope.Thread)
@Fork(value = 1, jvmArgsAppend = "-XX:-DoEscapeAnalysis")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class GarbageBenchmark {
    @Param({"saltglow", "rootbound", "deep-mine"})
    public String preset;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private Play play;

    /** The totals that JMH reports. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long quietSteps;
        public long quietBytes;
    }

    @Setup
    public void setUp() {
        play = new Play(Play.preset(preset));
    }

    @Benchmark
    public void step(Totals totals) {
        DigInput input = play.nextInput();
        long before = threads.getCurrentThreadAllocatedBytes();
        play.game.step(input);
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        if (play.game.drain().isEmpty()) {
            totals.quietSteps++;
            totals.quietBytes += bytes;
        }
    }
}
