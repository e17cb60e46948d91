package dev.subsoil.mines.internal.coach;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.solver.Hint.Clue;
import dev.subsoil.mines.view.Tiling;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Recognises the rows of squares that players know by name, going by the mines that each number still needs. */
final class Patterns {
    private Patterns() {}

    /** Returns the numbers of the pattern in which a partner settles some of a hub's cells, in their row; or none. */
    static List<Clue> around(Notepad pad, Clue hub, Clue partner) {
        if (pad.view().geometry().tiling() != Tiling.SQUARE) {
            return List.of();
        } else if (distance(hub.cell(), partner.cell()) != 1 || partner.need() != 1) {
            return List.of();
        } else if (hub.need() == 1) {
            return hub.undecided().containsAll(partner.undecided()) ? List.of(partner, hub) : List.of();
        } else if (hub.need() != 2
                || hub.undecided().stream()
                                .filter(cell -> !partner.undecided().contains(cell))
                                .count()
                        != 1) {
            return List.of();
        }
        Clue third = facesWall(hub) ? beyond(pad, partner, hub) : null;
        if (third != null && third.need() == 1) {
            return List.of(partner, hub, third);
        }
        Clue fourth = third != null && third.need() == 2 && facesWall(third) ? beyond(pad, hub, third) : null;
        return fourth != null && fourth.need() == 1 ? List.of(partner, hub, third, fourth) : List.of(partner, hub);
    }

    static String name(List<Clue> row) {
        return row.stream()
                .map(clue -> Integer.toString(clue.need()))
                .reduce((left, right) -> left + "-" + right)
                .orElse("");
    }

    private static int distance(Cell a, Cell b) {
        return Math.abs(a.x() - b.x()) + Math.abs(a.y() - b.y());
    }

    /** Returns whether a number's undecided cells are three in a line. */
    private static boolean facesWall(Clue clue) {
        List<Cell> cells = clue.undecided();
        return cells.size() == 3
                && (cells.stream().allMatch(cell -> cell.x() == cells.get(0).x())
                        || cells.stream()
                                .allMatch(cell -> cell.y() == cells.get(0).y()));
    }

    /** Returns the number that carries a row of two on, if it shares two cells with the second. */
    private static @Nullable Clue beyond(Notepad pad, Clue first, Clue second) {
        Cell next = Cell.of(
                2 * second.cell().x() - first.cell().x(),
                2 * second.cell().y() - first.cell().y());
        if (!pad.view().contains(next) || !pad.view().tile(next).isNumber()) {
            return null;
        }
        Clue clue = pad.clue(next);
        return clue.undecided().stream().filter(second.undecided()::contains).count() == 2 ? clue : null;
    }
}
