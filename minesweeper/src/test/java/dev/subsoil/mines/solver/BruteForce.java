package dev.subsoil.mines.solver;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.view.Geometries;
import dev.subsoil.mines.view.PlayerView;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The definitions themselves, run over every layout of a tiny position. A layout is a mask of the hidden cells. */
public final class BruteForce {
    private final PlayerView view;
    private final List<Cell> hidden;
    private final List<Integer> layouts = new ArrayList<>();
    private final Map<List<Integer>, Integer> wins = new HashMap<>();

    public BruteForce(PlayerView view) {
        this.view = view;
        this.hidden = Scenes.cells(view).stream()
                .filter(cell -> !view.tile(cell).isNumber())
                .toList();
        List<Cell> numbers = numbers();
        int[] masks = numbers.stream().mapToInt(this::around).toArray();
        for (int layout = 0; layout < 1 << hidden.size(); layout++) {
            boolean fits = Integer.bitCount(layout) == view.totalMines();
            for (int i = 0; fits && i < masks.length; i++) {
                fits = Integer.bitCount(layout & masks[i])
                        == view.tile(numbers.get(i)).number();
            }
            if (fits) {
                layouts.add(layout);
            }
        }
    }

    private List<Cell> numbers() {
        return Scenes.cells(view).stream()
                .filter(cell -> view.tile(cell).isNumber())
                .toList();
    }

    private int around(Cell cell) {
        int mask = 0;
        for (int i = 0; i < hidden.size(); i++) {
            mask |= Geometries.touch(view.geometry(), cell, hidden.get(i)) ? 1 << i : 0;
        }
        return mask;
    }

    public List<Cell> hidden() {
        return hidden;
    }

    /** Returns the mines of each layout. */
    public List<Set<Cell>> layouts() {
        return layouts.stream()
                .map(layout -> hidden.stream()
                        .filter(cell -> (layout >> hidden.indexOf(cell) & 1) != 0)
                        .collect(Collectors.toSet()))
                .toList();
    }

    public int layoutCount() {
        return layouts.size();
    }

    public double risk(Cell cell) {
        int bit = 1 << hidden.indexOf(cell);
        return layouts.stream().filter(layout -> (layout & bit) != 0).count() / (double) layouts.size();
    }

    /** Returns how many layouts perfect play wins after revealing a cell. */
    int winsAfter(Cell cell) {
        return outcomes(layouts, cell).stream().mapToInt(this::wins).sum();
    }

    private int wins(List<Integer> possible) {
        Integer known = wins.get(possible);
        if (known != null) {
            return known;
        }
        int best = 1;
        for (Cell cell : hidden) {
            Collection<List<Integer>> outcomes = outcomes(possible, cell);
            if (!outcomes.contains(possible)) {
                best = Math.max(best, outcomes.stream().mapToInt(this::wins).sum());
            }
        }
        wins.put(possible, best);
        return best;
    }

    private Collection<List<Integer>> outcomes(List<Integer> possible, Cell cell) {
        int bit = 1 << hidden.indexOf(cell);
        int around = around(cell);
        return possible.stream()
                .filter(layout -> (layout & bit) == 0)
                .collect(Collectors.groupingBy(layout -> Integer.bitCount(layout & around)))
                .values();
    }
}
