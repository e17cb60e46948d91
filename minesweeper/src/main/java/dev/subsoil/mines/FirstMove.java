package dev.subsoil.mines;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.internal.coach.Advice;
import dev.subsoil.mines.internal.rules.MoveHistory;
import dev.subsoil.mines.solver.Hint;
import dev.subsoil.mines.solver.Wording;
import dev.subsoil.mines.view.Geometry;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** The hint for a board on which nothing is revealed, where the game knows more than a view shows. */
final class FirstMove {
    private FirstMove() {}

    /** Returns a cell that is sure to be safe: the one that was taken back, or else a protected one. */
    static Optional<Hint> hint(MoveHistory history, Wording wording) {
        Board board = new Board(history.board());
        return (board.isLaid() ? undoneStart(history) : protectedStart(board))
                .map(cell -> new Advice(board.view(), wording).firstMove(cell));
    }

    private static Optional<Cell> undoneStart(MoveHistory history) {
        List<MinesInput> moves = history.moves();
        return moves.subList(moves.size() - history.undoneCount(), moves.size()).stream()
                .filter(move -> move.action() == MinesInput.Action.REVEAL)
                .findFirst()
                .flatMap(MinesInput::cell)
                .filter(cell -> !new Board(history.board()).isMine(cell));
    }

    /** An opening is largest in the middle. Without that promise, a corner is the likeliest zero. */
    private static Optional<Cell> protectedStart(Board board) {
        BoardConfig config = board.config();
        if (config.noGuess() || config.firstClick() == FirstClick.OPENING) {
            return cellNearest(Cell.of(board.width() / 2, board.height() / 2), board.geometry());
        }
        return config.firstClick() == FirstClick.SAFE || config.guessing() != Guessing.LUCK
                ? cellNearest(Cell.of(0, 0), board.geometry())
                : Optional.empty();
    }

    private static Optional<Cell> cellNearest(Cell place, Geometry geometry) {
        return geometry.contains(place)
                ? Optional.of(place)
                : geometry.cells().stream()
                        .min(Comparator.comparingInt(
                                cell -> Math.abs(cell.x() - place.x()) + Math.abs(cell.y() - place.y())));
    }
}
