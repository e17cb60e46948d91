package dev.subsoil.examples.mines.commands;

import dev.subsoil.core.Cell;
import dev.subsoil.core.SubsoilException;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.BoardStatus;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.solver.Effort;
import dev.subsoil.mines.solver.Playthrough;
import dev.subsoil.mines.solver.Solver;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;

/** Games on consecutive seeds, shared among threads. A game depends on its seed alone, and so does the total. */
final class Series {
    /** The totals of some games; {@code cleanWins} took no guess. */
    record Score(int wins, int cleanWins, long guesses) {
        static final Score NONE = new Score(0, 0, 0);

        static Score of(Playthrough game) {
            return new Score(game.won() ? 1 : 0, game.won() && game.guesses() == 0 ? 1 : 0, game.guesses());
        }

        Score plus(Score other) {
            return new Score(wins + other.wins, cleanWins + other.cleanWins, guesses + other.guesses);
        }
    }

    private static final int PROGRESS_MILLIS = 100;

    private final BoardConfig config;
    private final Cell first;
    private final Effort effort;
    private final int games;
    private final AtomicLong next = new AtomicLong();
    private final AtomicInteger finished = new AtomicInteger();

    Series(BoardConfig config, Cell first, Effort effort, int games) {
        this.config = config;
        this.first = first;
        this.effort = effort;
        this.games = games;
    }

    /** Plays the games, now and then telling the calling thread how many are finished. */
    Score play(int threads, IntConsumer progress) throws InterruptedException {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        List<Future<Score>> shares = new ArrayList<>();
        for (int i = 0; i < Math.min(threads, games); i++) {
            shares.add(pool.submit(this::playShare));
        }
        pool.shutdown();
        try {
            while (!pool.awaitTermination(PROGRESS_MILLIS, TimeUnit.MILLISECONDS)) {
                progress.accept(finished.get());
            }
            Score total = Score.NONE;
            for (Future<Score> share : shares) {
                total = total.plus(share.get());
            }
            progress.accept(games);
            return total;
        } catch (ExecutionException e) {
            throw e.getCause() instanceof SubsoilException refusal ? refusal : new IllegalStateException(e.getCause());
        } finally {
            next.set(games);
        }
    }

    /** Where a guess can move the mines, the solver cannot be handed a layout to play alone. */
    private static Playthrough playOut(Solver solver, Board opened) {
        Board board = opened;
        int guesses = 0;
        while (!board.status().isOver()) {
            List<Cell> moves = solver.nextMoves(board.view());
            guesses += moves.size() == 1 && Solver.safeCells(board.view()).isEmpty() ? 1 : 0;
            for (Cell cell : moves) {
                board = board.reveal(cell).board();
            }
        }
        return new Playthrough(board.status() == BoardStatus.WON, guesses);
    }

    private Score playShare() {
        Solver solver = Solver.withEffort(effort);
        Score score = Score.NONE;
        try {
            for (long game = next.getAndIncrement(); game < games; game = next.getAndIncrement()) {
                Board laid = Board.create(config.withSeed(config.seed().orElseThrow() + game))
                        .reveal(first)
                        .board();
                score = score.plus(Score.of(
                        config.guessing() == Guessing.LUCK
                                ? solver.play(laid.geometry(), laid.mines(), first)
                                : playOut(solver, laid)));
                finished.incrementAndGet();
            }
            return score;
        } finally {
            // After a failure, the other threads need not go on.
            next.set(games);
        }
    }
}
