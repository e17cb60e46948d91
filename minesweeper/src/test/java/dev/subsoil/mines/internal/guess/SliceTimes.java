package dev.subsoil.mines.internal.guess;

import com.sun.management.ThreadMXBean;
import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.solver.Hint;
import dev.subsoil.mines.solver.Search;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.PlayerView;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/**
 * Follows hints through expert games, and reports the slowest slice and the slowest whole answer, in the thread's CPU
 * time. Its arguments are {@code FIRST_SEED GAMES}. A tenth as many games are played first, to warm the JVM up, and are
 * reported apart. It stops if an answer in slices differs from the one given outright.
 */
public final class SliceTimes {
    private static final ThreadMXBean THREAD = ManagementFactory.getPlatformMXBean(ThreadMXBean.class);

    /** The times of one kind of question. */
    private static final class Times<T> {
        private final Function<PlayerView, Search<T>> question;
        private long answers;
        private long slices;
        private long total;
        private long overOneMilli;
        private long slowestSlice;
        private long slowestAnswer;
        private long mostBytes;

        Times(Function<PlayerView, Search<T>> question) {
            this.question = question;
        }

        /** Making the search counts as part of its first slice. */
        T time(PlayerView view) {
            long slicesBefore = slices;
            long bytesBefore = THREAD.getCurrentThreadAllocatedBytes();
            long start = THREAD.getCurrentThreadCpuTime();
            long last = start;
            Search<T> search = question.apply(view);
            while (!search.isDone()) {
                search.advance();
                long end = THREAD.getCurrentThreadCpuTime();
                slices++;
                overOneMilli += end - last > 1_000_000 ? 1 : 0;
                slowestSlice = Math.max(slowestSlice, end - last);
                last = end;
            }
            answers++;
            total += last - start;
            slowestAnswer = Math.max(slowestAnswer, last - start);
            mostBytes = Math.max(mostBytes, THREAD.getCurrentThreadAllocatedBytes() - bytesBefore);
            boolean paused = slices > slicesBefore + 1;
            if (paused && !search.result().equals(question.apply(view).finish())) {
                throw new IllegalStateException("slicing changed the answer for\n" + view);
            }
            return search.result();
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%d answers, mean %.3f ms, slowest %.1f ms, most garbage %.1f MB; "
                            + "%d slices, %d over 1 ms, slowest %.2f ms",
                    answers,
                    total / 1e6 / answers,
                    slowestAnswer / 1e6,
                    mostBytes / 1e6,
                    slices,
                    overOneMilli,
                    slowestSlice / 1e6);
        }
    }

    private SliceTimes() {}

    public static void main(String[] args) {
        if (args.length != 2) {
            throw new IllegalArgumentException("arguments: give FIRST_SEED GAMES");
        }
        long firstSeed = Long.parseLong(args[0]);
        int games = Integer.parseInt(args[1]);
        play("cold", firstSeed + games, games / 10);
        play("warm", firstSeed, games);
    }

    private static void play(String name, long firstSeed, int games) {
        Times<Optional<Hint>> hints = new Times<>(Solver::searchHint);
        Times<Cell> moves = new Times<>(Solver::searchBestMove);
        for (long seed = firstSeed; seed < firstSeed + games; seed++) {
            Board board = Board.create(BoardConfig.expert().withSeed(seed))
                    .reveal(Cell.of(0, 0))
                    .board();
            while (board.status() == BoardStatus.PLAYING) {
                PlayerView view = board.view();
                Hint hint = hints.time(view).orElseThrow();
                moves.time(view);
                for (Cell cell : hint.safe().isEmpty() ? List.of(hint.cell()) : hint.safe()) {
                    board = board.reveal(cell).board();
                }
            }
        }
        System.out.println(name + " hint: " + hints);
        System.out.println(name + " bestMove: " + moves);
    }
}
