package dev.subsoil.dig.bench;

import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;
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

/** What a renderer, a search, a rollback and a learning agent ask of each game. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
public class StepBenchmark {
    @Param({"saltglow", "rootbound", "deep-mine"})
    public String game;

    @Param({"step", "frame", "copy", "checksum", "rewind", "rollback", "observe", "reset", "reseed"})
    public String work;

    private LongSupplier workload;

    @Setup
    public void setUp() {
        workload = Workloads.named(work, game);
    }

    @Benchmark
    public long run() {
        return workload.getAsLong();
    }
}
