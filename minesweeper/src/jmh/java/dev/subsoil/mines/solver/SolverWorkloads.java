package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.view.PlayerView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** The solver's work that {@code .ci/side-by-side} times, in names that the last release has too. */
public final class SolverWorkloads {
    private static final Cell CORNER = Cell.of(0, 0);
    private static final int BOARDS = 20;

    private final Solver solver = Solver.withEffort(Effort.MEDIUM);
    private final List<List<Cell>> layouts = new ArrayList<>();
    private final List<PlayerView> positions = new ArrayList<>();
    private int next;

    private SolverWorkloads() {
        for (int seed = 0; seed < BOARDS; seed++) {
            Board board = Board.create(BoardConfig.expert().withSeed(seed))
                    .reveal(CORNER)
                    .board();
            layouts.add(board.mines());
            while (!board.status().isOver()) {
                positions.add(board.view());
                for (Cell cell : solver.nextMoves(board.view())) {
                    board = board.reveal(cell).board();
                }
            }
        }
    }

    /** Returns a work on expert boards by its name. */
    public static LongSupplier named(String work, String game) {
        SolverWorkloads all = new SolverWorkloads();
        return switch (work) {
            case "odds" -> () -> Solver.probabilities(all.nextOf(all.positions)).isExact() ? 1 : 0;
            case "games" ->
                () -> all.solver.play(30, 16, all.nextOf(all.layouts), CORNER).guesses();
            case "no-guess" ->
                () -> NoGuess.generate(30, 16, 130, CORNER, all.next++ % BOARDS, Grade.MINE_COUNT)
                        .size();
            default ->
                throw new IllegalArgumentException(work + " is no work of " + game + "; use odds, games or no-guess");
        };
    }

    private <T> T nextOf(List<T> items) {
        return items.get(next++ % items.size());
    }
}
