package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.count.Frontier;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.HiddenMines;
import dev.subsoil.mines.internal.logic.Position;
import dev.subsoil.mines.solver.Solver;
import java.util.HashMap;
import java.util.Map;

/** A game that the tools play from guess to guess, and can take back. */
final class Table {
    /** One table for each size of board, since a table is dear to make. */
    static final class Pool {
        private final Map<Grid, Table> tables = new HashMap<>();
        private final Judge judge;

        Pool(Judge judge) {
            this.judge = judge;
        }

        /** Returns a table with a seed's mines laid and nothing open. */
        Table deal(Setting setting, long seed) {
            Grid grid = new Grid(setting.config().width(), setting.config().height());
            Table table = tables.computeIfAbsent(grid, size -> new Table(new Frame(size), judge));
            table.mines = HiddenMines.of(table.position.frame(), setting.mines(seed));
            table.position.cover(table.mines.mineCount());
            table.first = table.position.frame().index(setting.first());
            return table;
        }
    }

    final Position position;
    final Odds odds;
    final Guesser guesser;
    final Outlook outlook;
    private HiddenMines mines;
    private int first;

    private Table(Frame frame, Judge judge) {
        Frontier frontier = new Frontier(frame);
        position = new Position(frame);
        odds = new Odds(frontier, frame.length());
        guesser = new Guesser(position, odds, frontier, judge);
        outlook = new Outlook(position, odds);
    }

    int firstCell() {
        return first;
    }

    boolean isMine(int cell) {
        return mines.isMine(cell);
    }

    double safety(int cell) {
        return 1 - odds.risk(position, cell);
    }

    /** Opens a safe cell and all that can then be proved safe, and returns whether that cleared the board. */
    boolean open(int cell) {
        mines.open(position, cell);
        do {
            do {
                mines.openSafeCells(position);
            } while (position.applyPair());
            if (position.isCleared()) {
                return true;
            }
            if (odds.assess(position, Solver.DEFAULT_BUDGET) != Odds.Result.EXACT) {
                throw new IllegalStateException("a position from play could not be counted");
            }
        } while (odds.decideCertainCells(position));
        return false;
    }

    int guess(SearchLimits limits) {
        guesser.begin(limits);
        guesser.finish();
        return guesser.cell();
    }

    Position copyOfPosition() {
        Position copy = new Position(position.frame());
        copy.copyFrom(position);
        return copy;
    }

    /** Returns a hash of the open cells, which on one board tells its positions apart. */
    long key() {
        long key = 0;
        for (int cell = 0; cell < position.frame().length(); cell++) {
            key += position.isOpen(cell) ? Memo.scramble(cell) : 0;
        }
        return key;
    }
}
