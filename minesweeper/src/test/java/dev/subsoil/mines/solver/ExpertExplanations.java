package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.view.PlayerView;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;

/** Explanations from expert games, each of which {@link StepChecker} has accepted. */
public final class ExpertExplanations {
    /** An explanation and its position. */
    public record Sample(PlayerView view, Explanation explanation) {}

    private ExpertExplanations() {}

    /**
     * Plays games from seed 0 up, and explains every cell in the position in which it first becomes certain. Each turn
     * opens all the safe cells or, if there is none, a random cell that holds no mine, so every game reaches its end.
     * A flag goes only on a mine whose explanation was accepted.
     */
    public static List<Sample> collect(int count, boolean flagging) {
        List<Sample> samples = new ArrayList<>();
        for (int seed = 0; samples.size() < count; seed++) {
            play(seed, flagging, samples);
        }
        return samples.subList(0, count);
    }

    private static void play(int seed, boolean flagging, List<Sample> samples) {
        Random random = new Random(seed);
        Set<Cell> mines = new HashSet<>();
        Board board = Board.create(BoardConfig.expert().withSeed(seed))
                .reveal(Cell.of(0, 0))
                .board();
        while (!board.status().isOver()) {
            PlayerView view = board.view();
            Probabilities odds = Solver.probabilities(view);
            for (Cell cell : Scenes.cells(view)) {
                if (!view.tile(cell).isNumber() && odds.at(cell) % 1 == 0 && !mines.contains(cell)) {
                    Explanation explanation = Solver.explain(view, cell).orElseThrow();
                    StepChecker.check(view, mines, explanation);
                    samples.add(new Sample(view, explanation));
                    if (explanation.mine()) {
                        mines.add(cell);
                        board = flagging ? board.toggleFlag(cell).board() : board;
                    } else {
                        board = board.reveal(cell).board();
                    }
                }
            }
            if (odds.safeCells().isEmpty()) {
                Board stuck = board;
                List<Cell> lucky = Scenes.cells(view).stream()
                        .filter(cell -> !stuck.isRevealed(cell) && !stuck.isMine(cell))
                        .toList();
                board = board.reveal(lucky.get(random.nextInt(lucky.size()))).board();
            }
        }
    }
}
