package dev.subsoil.mines.internal.guess;

import dev.subsoil.core.Rng;
import dev.subsoil.mines.internal.count.Frontier;
import dev.subsoil.mines.internal.count.Odds;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.HiddenMines;
import dev.subsoil.mines.internal.logic.Position;
import dev.subsoil.mines.solver.Solver;
import dev.subsoil.mines.view.PlayerView;
import dev.subsoil.mines.view.Tile;
import java.util.HashMap;
import java.util.Map;

/** A game that the tools play from guess to guess, and can take back. */
final class Table {
    /** One table for each size of board, since a table is dear to make. */
    static final class Pool {
        private final Map<Grid, Table> tables = new HashMap<>();
        private final Judges judges;

        Pool(Judges judges) {
            this.judges = judges;
        }

        /** Returns a table with a seed's mines laid and nothing open. */
        Table deal(Setting setting, long seed) {
            Table table = ofSize(setting.config().width(), setting.config().height());
            table.mines = HiddenMines.of(table.position.frame(), setting.mines(seed));
            table.position.cover(table.mines.mineCount());
            table.first = table.position.frame().index(setting.first());
            return table;
        }

        /** Returns a table that holds a position with no safe cell, and no mines under it. */
        Table show(PlayerView view) {
            Table table = ofSize(view.width(), view.height());
            table.position.read(view);
            do {
                table.count();
            } while (table.odds.decideCertainCells(table.position));
            return table;
        }

        private Table ofSize(int width, int height) {
            return tables.computeIfAbsent(new Grid(width, height), size -> new Table(new Frame(size), judges));
        }
    }

    final Position position;
    final Odds odds;
    final Guesser guesser;
    private final Outlook outlook;
    private HiddenMines mines;
    private int first;

    private Table(Frame frame, Judges judges) {
        Frontier frontier = new Frontier(frame);
        position = new Position(frame);
        odds = new Odds(frontier, frame.length());
        guesser = new Guesser(position, odds, frontier, judges);
        outlook = new Outlook(position, odds);
    }

    Outlook outlook() {
        outlook.survey();
        return outlook;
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
            count();
        } while (odds.decideCertainCells(position));
        return false;
    }

    private void count() {
        if (odds.assess(position, Solver.DEFAULT_BUDGET) != Odds.Result.EXACT) {
            throw new IllegalStateException("a position from play could not be counted");
        }
    }

    /** Lays other mines, drawn evenly from all the layouts that fit a position. It leaves the table to be reset. */
    void layAnew(Position start, Rng rng) {
        position.copyFrom(start);
        mines = new HiddenMines(position.frame());
        for (int clue = position.nextClue(0); clue >= 0; clue = position.nextClue(0)) {
            int cell = position.frame().firstNeighbor(clue, position.undecidedAround(clue));
            count();
            position.decide(cell, rng.nextDouble() < odds.risk(position, cell));
            position.applySimpleRules();
        }
        for (int cell = 0; cell < position.frame().length(); cell++) {
            if (position.isUndecided(cell)) {
                position.decide(cell, rng.nextInt(position.undecidedCount()) < position.minesLeft());
            }
            if (position.isMine(cell)) {
                mines.toggle(cell);
            }
        }
    }

    PlayerView view() {
        Frame frame = position.frame();
        return PlayerView.of(frame.grid().width(), frame.grid().height(), mines.mineCount(), at -> {
            int number = 0;
            for (int direction = 0; direction < Frame.DIRECTIONS; direction++) {
                number += mines.isMine(frame.neighbor(frame.index(at), direction)) ? 1 : 0;
            }
            return position.isOpen(frame.index(at)) ? Tile.ofNumber(number) : Tile.HIDDEN;
        });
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
