package dev.subsoil.mines.solver;

import dev.subsoil.mines.view.Geometries.Mix;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tiling;
import java.util.List;
import java.util.Random;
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

/** The odds of the positions that need a guess, in games of expert's size and density on each kind of board. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class GridsBenchmark {
    @Param
    public Tiling tiling;

    @Param({"false", "true"})
    public boolean wraps;

    @Param({"false", "true"})
    public boolean holed;

    private List<PlayerView> views;
    private int next;

    @Setup
    public void play() {
        views = Scenes.guessesInPlay(new Mix(tiling, wraps, holed).board(30, 16, new Random(1)), 40);
    }

    @Benchmark
    public Probabilities probabilities() {
        next = (next + 1) % views.size();
        return Solver.probabilities(views.get(next));
    }
}
