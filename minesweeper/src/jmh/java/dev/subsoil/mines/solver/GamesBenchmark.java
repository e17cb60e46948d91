package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Whole expert games a second from a safe corner, each on a fresh seed, with the laying of the mines included. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.SECONDS)
@Warmup(iterations = 2, time = 2)
@Measurement(iterations = 3, time = 2)
@Fork(1)
public class GamesBenchmark {
    @Param
    public Effort effort;

    private Solver solver;
    private long seed;

    @Setup
    public void start() {
        solver = Solver.withEffort(effort);
    }

    @Benchmark
    public Playthrough expertGame() {
        return solver.play(30, 16, Scenes.laid(30, 16, 99, seed++).mines(), Cell.of(0, 0));
    }
}
