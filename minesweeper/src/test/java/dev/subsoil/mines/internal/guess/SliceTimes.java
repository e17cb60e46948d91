package dev.subsoil.mines.internal.guess;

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
import java.util.function.Supplier;

/**
 * Follows hints through expert games, and reports the slowest slice and the slowest whole answer, in the thread's CPU
 * time. Its arguments are {@code FIRST_SEED GAMES}. A tenth as many games are played first, to warm the JVM up.
 */
public final class SliceTimes {
    /** The times of one kind of question. */
    private static final class Times {
        private long answers;
        private long slices;
        private long total;
        private long overOneMilli;
        private long slowestSlice;
        private long slowestAnswer;

        /** Making the search counts as part of its first slice. */
        <T> T time(Supplier<Search<T>> question) {
            long start = now();
            long last = start;
            Search<T> search = question.get();
            while (!search.isDone()) {
                search.advance();
                long end = now();
                slices++;
                overOneMilli += end - last > 1_000_000 ? 1 : 0;
                slowestSlice = Math.max(slowestSlice, end - last);
                last = end;
            }
            answers++;
            total += last - start;
            slowestAnswer = Math.max(slowestAnswer, last - start);
            return search.result();
        }

        @Override
        public String toString() {
            return String.format(
                    Locale.ROOT,
                    "%d answers, mean %.3f ms, slowest %.1f ms; %d slices, %d over 1 ms, slowest %.2f ms",
                    answers,
                    total / 1e6 / answers,
                    slowestAnswer / 1e6,
                    slices,
                    overOneMilli,
                    slowestSlice / 1e6);
        }
    }

    private final Times hints = new Times();
    private final Times moves = new Times();

    public static void main(String[] args) {
        if (args.length != 2) {
            throw new IllegalArgumentException("arguments: give FIRST_SEED GAMES");
        }
        long firstSeed = Long.parseLong(args[0]);
        int games = Integer.parseInt(args[1]);
        new SliceTimes().play(firstSeed + games, games / 10);
        SliceTimes times = new SliceTimes();
        times.play(firstSeed, games);
        System.out.println("hint: " + times.hints);
        System.out.println("bestMove: " + times.moves);
    }

    private void play(long firstSeed, int games) {
        for (long seed = firstSeed; seed < firstSeed + games; seed++) {
            Board board = Board.create(BoardConfig.expert().withSeed(seed))
                    .reveal(Cell.of(0, 0))
                    .board();
            while (board.status() == BoardStatus.PLAYING) {
                PlayerView view = board.view();
                Hint hint = hints.time(() -> Solver.searchHint(view)).orElseThrow();
                moves.time(() -> Solver.searchBestMove(view));
                for (Cell cell : hint.safe().isEmpty() ? List.of(hint.cell()) : hint.safe()) {
                    board = board.reveal(cell).board();
                }
            }
        }
    }

    private static long now() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }
}
