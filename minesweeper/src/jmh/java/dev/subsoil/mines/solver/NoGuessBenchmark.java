package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** One no-guess board of 30 x 16 from a random first cell, followed by the same from Simon Tatham's generator. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class NoGuessBenchmark {
    private static final int PEER_BOARDS = 200;

    @Param({"99", "170"})
    public int mines;

    private final Rng rng = Rng.seeded(1);

    @Benchmark
    public List<Cell> generate() {
        Cell first = Cell.of(rng.nextInt(30), rng.nextInt(16));
        return NoGuess.generate(30, 16, mines, first, rng.nextLong(), Grade.MINE_COUNT);
    }

    /** Not a benchmark of its own, as JMH cannot leave one out when the program is missing. */
    @TearDown
    public void runPeer() throws IOException, InterruptedException {
        String folders = System.getenv("PATH") + File.pathSeparator + "/usr/games";
        Optional<File> program = Pattern.compile(File.pathSeparator)
                .splitAsStream(folders)
                .map(folder -> new File(folder, "sgt-mines"))
                .filter(File::canExecute)
                .findFirst();
        if (program.isEmpty()) {
            System.out.println("\nsgt-mines is not installed, so it was not measured.");
            return;
        }
        // A run for one board measures the start-up, which is taken off.
        double millis = (nanosFor(program.get(), 1 + PEER_BOARDS) - nanosFor(program.get(), 1)) / 1e6 / PEER_BOARDS;
        System.out.printf(Locale.ROOT, "%nsgt-mines with %d mines: %.3f ms/op%n", mines, millis);
    }

    private long nanosFor(File program, int boards) throws IOException, InterruptedException {
        long start = System.nanoTime();
        int status = new ProcessBuilder(program.getPath(), "--generate", "" + boards, "30x16n" + mines)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start()
                .waitFor();
        if (status != 0) {
            throw new IOException(program + " ended with status " + status);
        }
        return System.nanoTime() - start;
    }
}
