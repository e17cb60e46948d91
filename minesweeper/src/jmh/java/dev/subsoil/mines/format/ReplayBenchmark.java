package dev.subsoil.mines.format;

import dev.subsoil.core.Cell;
import dev.subsoil.core.SaveFiles;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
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

/** Reading and scoring a replay. Name one with {@code -p file=PATH}; without, it is an expert AVF that is made here. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(value = 1, jvmArgsAppend = "-Xmx128m")
public class ReplayBenchmark {
    private static final int MOVES_PER_CLICK = 25;

    @Param("")
    public String file = "";

    private byte[] content = new byte[0];

    @Setup
    public void load() {
        content = file.isEmpty() ? expertGame() : SaveFiles.readBytes(Path.of(file));
    }

    /** Recognises the file, plays it out, checks its claims and takes the measures that a ranking shows. */
    @Benchmark
    public List<Object> readAndScore() {
        MouseReplay replay = (MouseReplay) MinesFile.read(content);
        PlayMetrics play = replay.metrics();
        return List.of(
                replay.falseClaims(),
                play,
                play.stnb(),
                play.layout().bbbv(),
                play.layout().islands(),
                play.layout().zini(),
                play.layout().humanZini());
    }

    /** Clicks each covered safe cell in turn, with an event every hundredth of a second. */
    private static byte[] expertGame() {
        Board board = Board.create(BoardConfig.expert().withSeed(1))
                .reveal(Cell.of(0, 0))
                .board()
                .covered();
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        IntStream.of(52, 0, 0, 0, 0, 5).forEach(out::write);
        board.mines().forEach(mine -> IntStream.of(mine.y() + 1, mine.x() + 1).forEach(out::write));
        out.writeBytes("\177 [2|B150T50.00]".getBytes(StandardCharsets.US_ASCII));
        int hundredths = 0;
        for (int index = 0; index < board.width() * board.height(); index++) {
            Cell cell = Cell.of(index % board.width(), index / board.width());
            if (!board.isMine(cell) && !board.isRevealed(cell)) {
                for (int left = MOVES_PER_CLICK + 1; left >= 0; left--, hundredths++) {
                    int kind = left == 0 ? 5 : left == 1 ? 3 : 1;
                    int x = 16 * cell.x() + left % 16;
                    int y = 16 * cell.y() + left / 2;
                    IntStream.of(kind, x >> 8, hundredths / 100 + 1, x, hundredths % 100, y >> 8, 0, y)
                            .forEach(out::write);
                }
                board = board.reveal(cell).board();
            }
        }
        out.writeBytes(new byte[8]);
        return out.toByteArray();
    }
}
