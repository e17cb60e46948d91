package dev.subsoil.mines.solver;

import dev.subsoil.mines.solver.ExpertExplanations.Sample;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** An explanation or a hint from nothing, odds included, in expert positions that have a safe cell and no flag. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
public class CoachBenchmark {
    private List<Sample> samples;
    private int next;

    @Setup
    public void play() {
        samples = ExpertExplanations.collect(3000, false).stream()
                .filter(sample -> !sample.explanation().mine())
                .toList();
    }

    @Benchmark
    public Optional<Explanation> explain() {
        Sample sample = nextSample();
        return Solver.explain(sample.view(), sample.explanation().cell());
    }

    @Benchmark
    public Optional<Hint> hint() {
        return Solver.hint(nextSample().view());
    }

    private Sample nextSample() {
        next = (next + 1) % samples.size();
        return samples.get(next);
    }
}
