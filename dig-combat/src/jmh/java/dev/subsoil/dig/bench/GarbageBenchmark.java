package dev.subsoil.dig.bench;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.function.LongSupplier;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Counts the bytes allocated while no event occurs. Escape analysis is off, as it is on a phone. */
@State(Scope.Thread)
@Fork(value = 1, jvmArgsAppend = "-XX:-DoEscapeAnalysis")
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
public class GarbageBenchmark {
    /** A rollback plays old steps again, so their events must be behind it too. */
    private static final int CALM_BEFORE = 10;

    @Param({"saltglow", "rootbound", "deep-mine"})
    public String game;

    @Param({"step", "ruled", "rollback", "observe"})
    public String work;

    private final ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private LongSupplier workload;
    private int calm;

    /** The totals that JMH reports. */
    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class Totals {
        public long quietCalls;
        public long quietBytes;
    }

    @Setup
    public void setUp() {
        workload = Workloads.named(work, game);
    }

    @Benchmark
    public void run(Totals totals) {
        long before = threads.getCurrentThreadAllocatedBytes();
        long events = workload.getAsLong();
        long bytes = threads.getCurrentThreadAllocatedBytes() - before;
        calm = events == 0 ? calm + 1 : 0;
        if (calm > CALM_BEFORE) {
            totals.quietCalls++;
            totals.quietBytes += bytes;
        }
    }
}
