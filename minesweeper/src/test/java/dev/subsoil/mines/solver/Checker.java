package dev.subsoil.mines.solver;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.Board;
import dev.subsoil.mines.view.Geometries;
import dev.subsoil.mines.view.Geometry;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Plays a board and takes no step that it has not proved by its own plain search, which shares no code with the
 * solver. It asks for a hint only to learn which numbers to look at.
 */
final class Checker {
    private final Geometry board;
    private final Set<Cell> mines;
    private final Tile[][] tiles;
    private final Deque<Cell> changed = new ArrayDeque<>();
    private int safeLeft;

    private Checker(Geometry board, Collection<Cell> mines) {
        this.board = board;
        this.mines = Set.copyOf(mines);
        this.tiles = new Tile[board.width()][board.height()];
        Arrays.stream(tiles).forEach(column -> Arrays.fill(column, Tile.HIDDEN));
        this.safeLeft = board.cellCount() - mines.size();
    }

    /** Returns the hardest grade of the steps that finish a board, or {@code GUESS}. */
    static Grade play(Board board, Cell first) {
        return play(board.view().geometry(), board.mines(), first);
    }

    static Grade play(Geometry board, Collection<Cell> mines, Cell first) {
        Checker checker = new Checker(board, mines);
        checker.mark(first, false);
        Grade hardest = Grade.SINGLE;
        for (checker.applySingles(); checker.safeLeft > 0 && hardest != Grade.GUESS; checker.applySingles()) {
            PlayerView view = PlayerView.of(board, mines.size(), checker::tile);
            Hint hint = Solver.hint(view).orElseThrow();
            confirm(view, hint);
            hint.mines().forEach(cell -> checker.mark(cell, true));
            hint.safe().forEach(cell -> checker.mark(cell, false));
            hardest = Collections.max(List.of(hardest, hint.grade()));
        }
        return hardest;
    }

    /** Fails unless a hint follows from the numbers that it names, in a view whose flags are all proved. */
    static void confirm(PlayerView view, Hint hint) {
        List<Cell> numbers = hint.clues().stream().map(Hint.Clue::cell).toList();
        Map<Cell, Boolean> proven = proven(view, numbers, hint.grade() == Grade.MINE_COUNT);
        hint.safe().forEach(cell -> assertThat(proven).containsEntry(cell, false));
        hint.mines().forEach(cell -> assertThat(proven).containsEntry(cell, true));
    }

    /** Returns the hidden cells that some numbers decide, with the mine total or without, and whether each is a mine. */
    static Map<Cell, Boolean> proven(PlayerView view, List<Cell> numbers, boolean useTotal) {
        return new Search(view, numbers, useTotal).proven();
    }

    private static List<Cell> around(Geometry board, Cell cell, Predicate<Cell> wanted) {
        return Geometries.around(board, cell).stream().filter(wanted).toList();
    }

    private Tile tile(Cell cell) {
        return tiles[cell.x()][cell.y()];
    }

    private void mark(Cell cell, boolean mine) {
        if (mines.contains(cell) != mine) {
            throw new AssertionError(cell + " was misjudged among " + mines);
        }
        if (tile(cell) == Tile.HIDDEN) {
            tiles[cell.x()][cell.y()] = mine
                    ? Tile.FLAG
                    : Tile.ofNumber(around(board, cell, mines::contains).size());
            safeLeft -= mine ? 0 : 1;
            changed.add(cell);
            changed.addAll(around(board, cell, other -> tile(other).isNumber()));
        }
    }

    private void applySingles() {
        while (!changed.isEmpty()) {
            Cell cell = changed.pop();
            List<Cell> hidden = around(board, cell, other -> tile(other) == Tile.HIDDEN);
            if (tile(cell).isNumber() && !hidden.isEmpty()) {
                int need = tile(cell).number()
                        - around(board, cell, other -> tile(other) == Tile.FLAG).size();
                if (need == 0 || need == hidden.size()) {
                    hidden.forEach(other -> mark(other, need > 0));
                }
            }
        }
    }

    /** Tries both contents for each cell that the numbers touch, and notes which occur in a full solution. */
    private static final class Search {
        private final List<Cell> cells = new ArrayList<>();
        private final List<Cell> others;
        private final List<List<Integer>> numbersOfCell = new ArrayList<>();
        private final int[] needs;
        private final int[] rooms;
        private final boolean useTotal;
        private final int minesLeft;
        private final BitSet mines = new BitSet();
        private final BitSet canBeMine = new BitSet();
        private final BitSet canBeSafe = new BitSet();

        Search(PlayerView view, List<Cell> numbers, boolean useTotal) {
            this.useTotal = useTotal;
            this.needs = new int[numbers.size()];
            this.rooms = new int[numbers.size()];
            for (int n = 0; n < needs.length; n++) {
                Cell number = numbers.get(n);
                needs[n] = view.tile(number).number()
                        - around(view.geometry(), number, cell -> view.tile(cell) == Tile.FLAG)
                                .size();
                for (Cell cell : around(view.geometry(), number, other -> view.tile(other) == Tile.HIDDEN)) {
                    if (!cells.contains(cell)) {
                        cells.add(cell);
                        numbersOfCell.add(new ArrayList<>());
                    }
                    numbersOfCell.get(cells.indexOf(cell)).add(n);
                    rooms[n]++;
                }
            }
            List<Cell> all = useTotal ? Scenes.cells(view) : List.of();
            others = all.stream()
                    .filter(cell -> view.tile(cell) == Tile.HIDDEN && !cells.contains(cell))
                    .toList();
            minesLeft = view.totalMines()
                    - (int) all.stream()
                            .filter(cell -> view.tile(cell) == Tile.FLAG)
                            .count();
        }

        Map<Cell, Boolean> proven() {
            extend(0);
            Map<Cell, Boolean> proven = new HashMap<>();
            for (int i = 0; i < cells.size() + others.size(); i++) {
                int slot = Math.min(i, cells.size());
                if (canBeMine.get(slot) != canBeSafe.get(slot)) {
                    proven.put(i < cells.size() ? cells.get(i) : others.get(i - cells.size()), canBeMine.get(slot));
                }
            }
            return proven;
        }

        private void extend(int cell) {
            if (cell == cells.size()) {
                note(minesLeft - mines.cardinality());
                return;
            }
            for (int mine = 0; mine <= 1; mine++) {
                boolean fits = true;
                for (int n : numbersOfCell.get(cell)) {
                    needs[n] -= mine;
                    rooms[n]--;
                    fits &= needs[n] >= 0 && needs[n] <= rooms[n];
                }
                mines.set(cell, mine == 1);
                if (fits) {
                    extend(cell + 1);
                }
                for (int n : numbersOfCell.get(cell)) {
                    needs[n] += mine;
                    rooms[n]++;
                }
            }
            mines.clear(cell);
        }

        private void note(int elsewhere) {
            if (!useTotal || (elsewhere >= 0 && elsewhere <= others.size())) {
                for (int i = 0; i < cells.size(); i++) {
                    (mines.get(i) ? canBeMine : canBeSafe).set(i);
                }
                canBeMine.set(cells.size(), canBeMine.get(cells.size()) || elsewhere > 0);
                canBeSafe.set(cells.size(), canBeSafe.get(cells.size()) || elsewhere < others.size());
            }
        }
    }
}
