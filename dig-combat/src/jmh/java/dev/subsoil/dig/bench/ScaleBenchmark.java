package dev.subsoil.dig.bench;

import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.preset.DeepMineOptions;
import dev.subsoil.dig.preset.DigPresets;
import java.util.Arrays;
import java.util.Optional;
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

/** A step of an unarmed player who digs at random, by the field's size and population. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
public class ScaleBenchmark {
    /** Columns, rows and enemies. */
    @Param({"14x15x8", "64x64x100"})
    public String field;

    private Play play;

    @Setup
    public void setUp() {
        int[] size =
                Arrays.stream(field.split("x", -1)).mapToInt(Integer::parseInt).toArray();
        DeepMineOptions options = DeepMineOptions.builder()
                .cols(size[0])
                .rows(size[1])
                .seeps(size[2] / 2)
                .arcmites(size[2] / 2)
                .maxEnemies(size[2])
                .rocks(size[2] / 2)
                .difficulty(DigDifficulty.ARCADE)
                .build();
        play = new Play(DigPresets.deepMinePreset(options).withWeapon(Optional.empty()));
    }

    @Benchmark
    public void step() {
        play.game.step(play.nextInput());
    }
}
