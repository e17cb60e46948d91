package dev.subsoil.dig.bench;

import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigInput;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.preset.DigPresets;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Warmup;

/** The first call in a JVM that has loaded none of the library. */
@BenchmarkMode(Mode.SingleShotTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(8)
@Warmup(iterations = 0)
@Measurement(iterations = 1)
public class StartBenchmark {
    @Benchmark
    public DigCombat firstTick() {
        DigCombat game = DigCombat.createDigCombat(DigPresets.saltglowPreset());
        game.tick(1 / 60.0, DigInput.NONE);
        return game;
    }

    @Benchmark
    public String firstSave() {
        return DigJson.write(firstTick().snapshot());
    }
}
