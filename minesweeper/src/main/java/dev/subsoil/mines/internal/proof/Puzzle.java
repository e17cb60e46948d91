package dev.subsoil.mines.internal.proof;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.view.PlayerView;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The part of a position that a proof may speak of: some hidden cells, and the clues that count mines among them. Both
 * are numbered from zero. If the part is the whole board, the mine total is one more clue, which touches every cell.
 */
public final class Puzzle {
    /** Bounds the work on a large board. An expert board has fewer cells than this. */
    private static final int MOST_CLUES = 600;

    private static final int MOST_CELLS_WITH_TOTAL = 5000;

    private final PlayerView view;
    private final Predicate<Cell> knownMine;
    private final List<Cell> cells = new ArrayList<>();
    private final Map<Cell, Integer> cellIds = new HashMap<>();
    private final List<Cell> clues = new ArrayList<>();
    private final Map<Cell, Integer> clueIds = new HashMap<>();
    private final List<int[]> cellsOfClue = new ArrayList<>();
    private final List<int[]> cluesOfCell = new ArrayList<>();
    private final List<Integer> needs = new ArrayList<>();
    private int total = -1;

    private Puzzle(PlayerView view, Predicate<Cell> knownMine) {
        this.view = view;
        this.knownMine = knownMine;
    }

    /** Returns the clues that are linked to some cells, nearest first. Those cells get the first numbers. */
    public static Puzzle around(PlayerView view, Predicate<Cell> knownMine, List<Cell> seeds) {
        Puzzle puzzle = new Puzzle(view, knownMine);
        seeds.forEach(puzzle::add);
        puzzle.grow(MOST_CLUES);
        return puzzle;
    }

    /** Returns the whole board with its mine total or, if too much of it is hidden, what {@link #around} does. */
    public static Puzzle withTotal(PlayerView view, Predicate<Cell> knownMine, List<Cell> seeds) {
        Puzzle puzzle = new Puzzle(view, knownMine);
        seeds.forEach(puzzle::add);
        int minesLeft = view.totalMines();
        for (Cell cell : view.geometry().cells()) {
            if (puzzle.isHidden(cell)) {
                if (puzzle.add(cell) == MOST_CELLS_WITH_TOTAL) {
                    return around(view, knownMine, seeds);
                }
            } else if (!view.tile(cell).isNumber()) {
                minesLeft--;
            }
        }
        puzzle.grow(Integer.MAX_VALUE);
        int[] everyCell = new int[puzzle.cellCount()];
        Arrays.setAll(everyCell, cell -> cell);
        puzzle.total = puzzle.clueCount();
        puzzle.cellsOfClue.add(everyCell);
        puzzle.needs.add(minesLeft);
        return puzzle;
    }

    private void grow(int mostClues) {
        for (int cell = 0; cell < cells.size(); cell++) {
            int[] touching = new int[8];
            int count = 0;
            for (Cell neighbor : view.geometry().neighbors(cells.get(cell))) {
                if (view.tile(neighbor).isNumber() && (clues.size() < mostClues || clueIds.containsKey(neighbor))) {
                    touching[count++] = addClue(neighbor);
                }
            }
            cluesOfCell.add(Arrays.copyOf(touching, count));
        }
    }

    private int add(Cell cell) {
        Integer id = cellIds.get(cell);
        if (id == null) {
            id = cells.size();
            cellIds.put(cell, id);
            cells.add(cell);
        }
        return id;
    }

    private int addClue(Cell clue) {
        Integer id = clueIds.get(clue);
        if (id != null) {
            return id;
        }
        int need = view.tile(clue).number();
        int[] hidden = new int[8];
        int count = 0;
        for (Cell neighbor : view.geometry().neighbors(clue)) {
            if (isHidden(neighbor)) {
                hidden[count++] = add(neighbor);
            } else if (!view.tile(neighbor).isNumber()) {
                need--;
            }
        }
        clueIds.put(clue, clues.size());
        clues.add(clue);
        cellsOfClue.add(Arrays.copyOf(hidden, count));
        needs.add(need);
        return clues.size() - 1;
    }

    private boolean isHidden(Cell cell) {
        return !view.tile(cell).isNumber() && !knownMine.test(cell);
    }

    public int cellCount() {
        return cells.size();
    }

    /** Returns how many numbers there are, which leaves out the total. */
    public int clueCount() {
        return clues.size();
    }

    /** Returns the clue that stands for the mine total, or -1. */
    public int total() {
        return total;
    }

    public Cell cell(int cell) {
        return cells.get(cell);
    }

    /** Returns the number of a cell, or -1 if the puzzle lacks it. */
    public int idOf(Cell cell) {
        return cellIds.getOrDefault(cell, -1);
    }

    public Cell placeOf(int clue) {
        return clues.get(clue);
    }

    int[] cellsOf(int clue) {
        return cellsOfClue.get(clue);
    }

    /** Returns the numbers that touch a cell. */
    int[] cluesOf(int cell) {
        return cluesOfCell.get(cell);
    }

    int need(int clue) {
        return needs.get(clue);
    }

    boolean touches(int clue, int cell) {
        for (int other : cluesOf(cell)) {
            if (other == clue) {
                return true;
            }
        }
        return clue == total;
    }
}
