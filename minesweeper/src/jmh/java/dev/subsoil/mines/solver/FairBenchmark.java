package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.Move;
import java.util.ArrayList;
import java.util.List;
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

/** The dearest kind of fair reveal on expert, a forced guess onto a mine, beside one count of the same position. */
@State(Scope.Thread)
@BenchmarkMode(Mode.SampleTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(1)
public class FairBenchmark {
    private final List<Board> boards = new ArrayList<>();
    private final List<Cell> guesses = new ArrayList<>();
    private int next;

    @Setup
    public void play() {
        Solver solver = Solver.withEffort(Effort.LOW);
        for (int seed = 0; boards.size() < 200; seed++) {
            Board board = Board.create(BoardConfig.expert().withSeed(seed).withGuessing(Guessing.FAIR));
            while (!board.status().isOver()) {
                for (Cell cell : solver.nextMoves(board.view())) {
                    if (board.isMine(cell)) {
                        boards.add(board);
                        guesses.add(cell);
                    }
                    board = board.reveal(cell).board();
                }
            }
        }
    }

    @Benchmark
    public Move reveal() {
        next = (next + 1) % boards.size();
        return boards.get(next).reveal(guesses.get(next));
    }

    @Benchmark
    public Probabilities count() {
        next = (next + 1) % boards.size();
        return Solver.probabilities(boards.get(next).view());
    }
}
