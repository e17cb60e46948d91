package dev.subsoil.mines.solver;

import dev.subsoil.mines.view.PlayerView;
import java.util.List;
import java.util.concurrent.TimeUnit;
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

/** The odds of one position from nothing, cycling through the reference positions of a kind or on one huge knot. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
public class OddsBenchmark {
    @Param({"expert", "hard", "tangled"})
    public String kind;

    private List<PlayerView> views;
    private int next;

    @Setup
    public void load() {
        views = kind.equals("tangled")
                ? List.of(Scenes.lattice(Scenes.laid(100, 100, 2000, 1)))
                : Scenes.referencePositions().stream()
                        .filter(position -> position.get("kind").asText().equals(kind))
                        .map(Scenes::view)
                        .toList();
    }

    @Benchmark
    public Probabilities probabilities() {
        next = (next + 1) % views.size();
        return Solver.probabilities(views.get(next));
    }
}
