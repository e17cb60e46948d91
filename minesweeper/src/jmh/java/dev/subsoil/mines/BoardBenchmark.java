package dev.subsoil.mines;

import dev.subsoil.core.Cell;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The board's own work. Floods are timed for each cell that they open. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Xmx256m")
public class BoardBenchmark {
    /** Too many for the processor to learn their branches. */
    private static final int EXPERT_BOARDS = 1024;

    private static final Cell CORNER = Cell.of(0, 0);

    private final Board[] experts = IntStream.range(0, EXPERT_BOARDS)
            .mapToObj(BoardBenchmark::layExpert)
            .toArray(Board[]::new);
    private final Board small = oneMine(200);
    private final Board large = oneMine(2000);
    private final MinesweeperGame game = MinesweeperGame.of(experts[0].covered());
    private int next;

    public BoardBenchmark() {
        game.step(MinesInput.reveal(CORNER));
    }

    private static Board layExpert(int seed) {
        return Board.create(BoardConfig.expert().withSeed(seed)).reveal(CORNER).board();
    }

    private static Board oneMine(int side) {
        return Board.of(side, side, List.of(Cell.of(side - 1, side - 1)));
    }

    @Benchmark
    public int expertBbbv() {
        return BoardMetrics.of(experts[next++ & (EXPERT_BOARDS - 1)]).bbbv();
    }

    @Benchmark
    public Board expertLaidAndOpened() {
        return layExpert(next++);
    }

    @Benchmark
    @OperationsPerInvocation(200 * 200 - 1)
    public Move floodOf200() {
        return small.reveal(CORNER);
    }

    @Benchmark
    @OperationsPerInvocation(2000 * 2000 - 1)
    public Move floodOf2000() {
        return large.reveal(CORNER);
    }

    @Benchmark
    public Move flagOn2000() {
        return large.toggleFlag(CORNER);
    }

    @Benchmark
    public List<MinesEvent> idleFrame() {
        game.tick(1 / 60.0, MinesInput.NONE);
        return game.drain();
    }
}
