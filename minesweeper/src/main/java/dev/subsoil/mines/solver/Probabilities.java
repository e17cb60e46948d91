package dev.subsoil.mines.solver;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Opaque;
import dev.subsoil.core.internal.jackson3.ViaJackson2;
import dev.subsoil.mines.internal.grid.Grid;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The chance of a mine in each cell of a position, when all the layouts that fit are equally likely. Immutable. A
 * host's mapper writes {@code exact}, {@code safeCells}, {@code mineCells} and {@code chances}, one list a row.
 */
@ViaJackson2
public final class Probabilities {
    final Opaque opaque = Opaque.FIELDS;

    private final Grid grid;
    private final double[] risks;

    /** A bit for each cell that shows no number. */
    private final long[] covered;

    private final boolean exact;

    Probabilities(Grid grid, double[] risks, long[] covered, boolean exact) {
        this.grid = grid;
        this.risks = risks;
        this.covered = covered;
        this.exact = exact;
    }

    /**
     * Returns the chance that a cell is a mine. It is 0 or 1 only where that is proved, even in an estimate, and 0 for
     * a revealed number or a hole.
     *
     * @throws IllegalArgumentException if the cell is outside the board
     */
    public double at(Cell cell) {
        return at(cell.x(), cell.y());
    }

    /** Returns the chance for column {@code x} of row {@code y}, as {@link #at(Cell)} does. */
    public double at(int x, int y) {
        return risks[grid.index(x, y)];
    }

    /** Returns false if the work budget ran out: the chances are then estimates, and some proofs may be missing. */
    public boolean isExact() {
        return exact;
    }

    /** Returns the cells that are not yet revealed and are certainly safe, in reading order. */
    public Set<Cell> safeCells() {
        return cellsAt(0);
    }

    /** Returns the cells that are certainly mines, flagged or not, in reading order. */
    public Set<Cell> mineCells() {
        return cellsAt(1);
    }

    /** Returns the first cell of the least risk that is not yet revealed; or nothing if all such cells are mines. */
    public Optional<Cell> safestCell() {
        int safest = -1;
        for (int index = 0; index < risks.length; index++) {
            safest = isCovered(index) && risks[index] < (safest < 0 ? 1 : risks[safest]) ? index : safest;
        }
        return safest < 0 ? Optional.empty() : Optional.of(grid.cell(safest));
    }

    @JsonValue
    Map<String, Object> json() {
        double[][] rows = new double[grid.height()][];
        Arrays.setAll(rows, y -> Arrays.copyOfRange(risks, y * grid.width(), (y + 1) * grid.width()));
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("exact", exact);
        json.put("safeCells", safeCells());
        json.put("mineCells", mineCells());
        json.put("chances", rows);
        return json;
    }

    private boolean isCovered(int index) {
        return (covered[index >> 6] >>> index & 1) != 0;
    }

    private Set<Cell> cellsAt(double risk) {
        Set<Cell> cells = new LinkedHashSet<>();
        for (int index = 0; index < risks.length; index++) {
            if (risks[index] == risk && isCovered(index)) {
                cells.add(grid.cell(index));
            }
        }
        return Collections.unmodifiableSet(cells);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Probabilities that
                && grid.equals(that.grid)
                && exact == that.exact
                && Arrays.equals(covered, that.covered)
                && Arrays.equals(risks, that.risks);
    }

    @Override
    public int hashCode() {
        return 31 * grid.hashCode() + Arrays.hashCode(risks);
    }

    @Override
    public String toString() {
        return (exact ? "exact" : "estimated") + " odds for a board of " + grid;
    }
}
