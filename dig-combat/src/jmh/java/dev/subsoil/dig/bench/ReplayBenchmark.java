package dev.subsoil.dig.bench;

import dev.subsoil.core.replay.Recorder;
import dev.subsoil.core.replay.Verdict;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.DigJson;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigTimings;
import dev.subsoil.dig.config.ExtraLivesDef;
import java.util.Arrays;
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

/** Verifying a replay of Saltglow from its JSON. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
public class ReplayBenchmark {
    @Param({"1", "10"})
    public int hours;

    /** Digging wins lives back and the pauses are short, so that the hours are hours of play. */
    private final DigCombatConfig config = Games.named("saltglow")
            .withLives(999)
            .withExtraLives(ExtraLivesDef.of(List.of()).withEvery(1))
            .withTimings(DigTimings.builder()
                    .readySeconds(0.1)
                    .deathSeconds(0.1)
                    .clearSeconds(0.1)
                    .build());

    private String json;

    @Setup
    public void setUp() {
        DigCombat game = DigCombat.createDigCombat(config);
        var recorder = Recorder.start(game);
        Arrays.stream(Play.script(hours * 216_000)).forEach(game::step);
        if (recorder.replay().length() != hours * 216_000) {
            throw new IllegalStateException("the game ended after " + game.stepCount() + " steps");
        }
        json = DigJson.write(recorder.replay());
    }

    @Benchmark
    public Verdict verify() {
        return DigJson.readReplay(json).verify(DigCombat.createDigCombat(config));
    }
}
