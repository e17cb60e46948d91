package dev.subsoil.dig.bench;

import dev.subsoil.dig.DigCombat;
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
import org.openjdk.jmh.infra.Blackhole;

/** What a search, a rollback and a renderer ask of each preset, in round 8 on arcade. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
public class StepBenchmark {
    @Param({"saltglow", "rootbound", "deep-mine"})
    public String preset;

    private Play play;
    private DigCombat midRound;
    private long drawn;

    @Setup
    public void setUp() {
        play = new Play(Play.preset(preset));
        for (int i = 0; i < 240; i++) {
            play.game.step(play.nextInput());
        }
        midRound = play.game.copy();
    }

    @Benchmark
    public void step() {
        play.game.step(play.nextInput());
    }

    @Benchmark
    public DigCombat copy() {
        return midRound.copy();
    }

    @Benchmark
    public long checksum() {
        return midRound.checksum();
    }

    @Benchmark
    public void frame(Blackhole screen) {
        DigCombat game = play.game;
        game.tick(1 / 60.0, play.nextInput());
        screen.consume(game.state());
        screen.consume(game.drain());
        screen.consume(game.field().changedSince(drawn));
        drawn = game.field().revision();
    }
}
