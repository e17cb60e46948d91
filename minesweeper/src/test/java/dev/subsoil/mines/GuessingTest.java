package dev.subsoil.mines;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.core.replay.Recorder;
import dev.subsoil.mines.solver.Effort;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.Geometries;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GuessingTest {
    /** Returns every set of mines that fits a view, by trying them all. */
    private static List<Set<Cell>> layoutsThatFit(PlayerView view) {
        List<Cell> cells = view.geometry().cells();
        List<Cell> unknown =
                cells.stream().filter(cell -> !view.tile(cell).isNumber()).toList();
        List<Set<Cell>> fitting = new ArrayList<>();
        for (int bits = 0; bits < 1 << unknown.size(); bits++) {
            if (Integer.bitCount(bits) == view.totalMines()) {
                Set<Cell> mines = BitSet.valueOf(new long[] {bits}).stream()
                        .mapToObj(unknown::get)
                        .collect(Collectors.toSet());
                if (cells.stream().allMatch(cell -> fits(view, cell, mines))) {
                    fitting.add(mines);
                }
            }
        }
        return fitting;
    }

    private static boolean fits(PlayerView view, Cell cell, Set<Cell> mines) {
        Tile tile = view.tile(cell);
        return tile.isNumber()
                ? Geometries.around(view.geometry(), cell).stream()
                                .filter(mines::contains)
                                .count()
                        == tile.number()
                : tile != Tile.TRIGGERED_MINE || mines.contains(cell);
    }

    @Property(tries = 250, seed = "1")
    void eachRevealAndChordEndsAsTryingEveryLayoutSaysItMust(@ForAll long seed) {
        Random random = new Random(seed * 0x9E3779B97F4A7C15L);
        Geometry geometry = Geometries.mixes().get(random.nextInt(8)).board(3 + random.nextInt(2), 4, random);
        boolean strict = random.nextBoolean();
        Board board = Board.create(Fixtures.configOf(geometry, 2 + random.nextInt(2))
                .withGuessing(strict ? Guessing.STRICT : Guessing.FAIR)
                .withFirstClick(FirstClick.UNPROTECTED)
                .withLives(2)
                .withSeed(seed));
        while (!board.status().isOver()) {
            PlayerView view = board.view();
            List<Cell> covered = geometry.cells().stream()
                    .filter(cell -> view.tile(cell).isCovered())
                    .toList();
            Cell clicked = geometry.cells().get(random.nextInt(geometry.cellCount()));
            List<Cell> chosen =
                    new ArrayList<>(board.isRevealed(clicked) ? geometry.neighbors(clicked) : List.of(clicked));
            chosen.retainAll(covered);
            Collections.shuffle(chosen, random);
            Board flagged = board;
            while (board.isRevealed(clicked)
                    && !chosen.isEmpty()
                    && !flagged.chord(clicked).changed()) {
                flagged = flagged.toggleFlag(chosen.remove(0)).board();
            }
            if (chosen.isEmpty()) {
                continue;
            }
            List<Set<Cell>> layouts = layoutsThatFit(view);
            boolean someCellIsSafe =
                    covered.stream().anyMatch(cell -> layouts.stream().noneMatch(mines -> mines.contains(cell)));
            boolean hits = !someCellIsSafe
                    ? layouts.stream().noneMatch(mines -> Collections.disjoint(mines, chosen))
                    : strict
                            ? layouts.stream().anyMatch(mines -> !Collections.disjoint(mines, chosen))
                            : !Collections.disjoint(board.mines(), chosen);

            Board next = (board.isRevealed(clicked) ? flagged.chord(clicked) : board.reveal(clicked)).board();

            assertThat(next.lives()).as("%s at %s", view, clicked).isEqualTo(board.lives() - (hits ? 1 : 0));
            assertThat(layouts).contains(Set.copyOf(next.mines()));
            for (Cell cell : covered) {
                next = next.isFlagged(cell) ? next.toggleFlag(cell).board() : next;
            }
            board = next;
        }
    }

    /** The limit is the chi-square distribution's 99.9th percentile for 7 degrees of freedom. */
    @Test
    void theLayoutsAfterAForcedGuessAreEquallyLikely() {
        Board typed = Board.parse(".*..\n...*");
        Map<Set<Cell>, Integer> seen = new HashMap<>();
        int games = 4000;
        for (int seed = 0; seed < games; seed++) {
            Board board =
                    typed.withConfig(typed.config().withGuessing(Guessing.FAIR).withSeed(seed));
            Board after =
                    board.reveal(Cell.of(0, 0)).board().reveal(Cell.of(1, 0)).board();
            seen.merge(Set.copyOf(after.mines()), 1, Integer::sum);
        }

        assertThat(seen)
                .as("one of two cells beside the 1, and one of the four beyond")
                .hasSize(8);
        assertThat(seen.values().stream()
                        .mapToDouble(n -> Math.pow(n - games / 8.0, 2) / (games / 8.0))
                        .sum())
                .isLessThan(24.3);
    }

    @Test
    void anUndoARetryAndASaveKeepTheLayoutAsItLastLay() {
        Board typed = Board.parse(".*\n..");
        MinesweeperGame game =
                MinesweeperGame.of(typed.withConfig(typed.config().withGuessing(Guessing.FAIR)));
        game.step(MinesInput.reveal(Cell.of(0, 0)));
        game.step(MinesInput.reveal(Cell.of(1, 0)));
        Board moved = game.board();
        game.step(MinesInput.UNDO);
        game = MinesweeperGame.from(MinesJson.readSnapshot(MinesJson.write(game.snapshot())));
        game.step(MinesInput.REDO);

        assertThat(moved.mines()).isNotEqualTo(typed.mines());
        assertThat(game.board()).isEqualTo(moved);
        game.step(MinesInput.RETRY);
        assertThat(game.board()).isEqualTo(moved.covered());
    }

    @ParameterizedTest
    @EnumSource(names = {"FAIR", "STRICT"})
    void theSolverWinsEveryExpertGameAndItsReplayIsRanked(Guessing guessing) {
        assertSolverWins(guessing, 25);
    }

    @Test
    @Tag("soak")
    void theSolverWinsTenThousandFairExpertGames() {
        assertSolverWins(Guessing.FAIR, 10_000);
    }

    private static void assertSolverWins(Guessing guessing, int games) {
        for (int seed = 0; seed < games; seed++) {
            BoardConfig config = BoardConfig.expert().withGuessing(guessing).withSeed(seed);
            MinesweeperGame game = MinesweeperGame.create(config);
            var recorder = Recorder.start(game);
            while (!game.status().isOver()) {
                for (Cell cell : Solver.withEffort(Effort.LOW).nextMoves(game.view())) {
                    if (!game.board().isRevealed(cell)) {
                        game.step(MinesInput.reveal(cell).after(200));
                    }
                }
            }
            var ranking =
                    MinesJson.readReplay(MinesJson.write(recorder.replay())).rank(MinesweeperGame.create(config));

            assertThat(ranking.isRanked())
                    .as("seed %d: %s", seed, ranking.message())
                    .isTrue();
        }
    }
}
