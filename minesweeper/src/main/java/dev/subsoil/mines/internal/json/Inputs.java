package dev.subsoil.mines.internal.json;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.MinesInput;
import java.util.Optional;

/** Puts an input together from the parts that a file holds. */
final class Inputs {
    private Inputs() {}

    /** Returns nothing if the action needs a cell and has none, or has one that it does not need. */
    static Optional<MinesInput> of(MinesInput.Action action, Optional<Cell> cell) {
        Optional<MinesInput> input = switch (action) {
            case REVEAL -> cell.map(MinesInput::reveal);
            case FLAG -> cell.map(MinesInput::toggleFlag);
            case CHORD -> cell.map(MinesInput::chord);
            case FLAG_AROUND -> cell.map(MinesInput::flagAround);
            case NONE -> Optional.of(MinesInput.NONE);
            case PAUSE -> Optional.of(MinesInput.PAUSE);
            case RESUME -> Optional.of(MinesInput.RESUME);
            case RESTART -> Optional.of(MinesInput.RESTART);
            case RETRY -> Optional.of(MinesInput.RETRY);
            case UNDO -> Optional.of(MinesInput.UNDO);
            case REDO -> Optional.of(MinesInput.REDO);
            case HINT -> Optional.of(MinesInput.HINT);
        };
        return input.filter(made -> made.cell().equals(cell));
    }
}
