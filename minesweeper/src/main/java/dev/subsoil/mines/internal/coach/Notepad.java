package dev.subsoil.mines.internal.coach;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.proof.Knowledge;
import dev.subsoil.mines.solver.Hint.Clue;
import dev.subsoil.mines.view.PlayerView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A position as the reader of an explanation has marked it up so far.
 *
 * @param view the position
 * @param given the mines that the reader had before the first step
 * @param known what the steps have settled since
 */
record Notepad(PlayerView view, Predicate<Cell> given, Knowledge known) {
    Notepad copy() {
        return new Notepad(view, given, new Knowledge(known));
    }

    /** Returns the number in a cell, with the marks around it. */
    Clue clue(Cell place) {
        List<Cell> mines = new ArrayList<>();
        List<Cell> undecided = new ArrayList<>();
        for (Cell cell : view.geometry().neighbors(place)) {
            int id = known.puzzle().idOf(cell);
            if (id < 0 ? given.test(cell) : known.is(id, true)) {
                mines.add(cell);
            } else if (id < 0 ? !view.tile(cell).isNumber() : known.isUndecided(id)) {
                undecided.add(cell);
            }
        }
        return new Clue(place, view.tile(place).number(), mines, undecided);
    }

    Clue clue(int id) {
        return clue(known.puzzle().placeOf(id));
    }

    /** Returns the hidden cells around a number that are marked as safe. */
    List<Cell> cleared(Clue clue) {
        return view.geometry().neighbors(clue.cell()).stream()
                .filter(cell -> !view.tile(cell).isNumber())
                .filter(cell ->
                        !clue.undecided().contains(cell) && !clue.provenMines().contains(cell))
                .collect(Collectors.toList());
    }
}
