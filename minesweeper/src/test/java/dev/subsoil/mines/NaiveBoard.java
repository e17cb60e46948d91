package dev.subsoil.mines;

import dev.subsoil.core.Cell;
import dev.subsoil.mines.view.Geometries;
import dev.subsoil.mines.view.Geometry;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules in the plainest terms, with sets and recursion, sharing no code with the board. */
final class NaiveBoard {
    private final List<Cell> cells;
    private final BoardConfig config;
    private final Geometry geometry;
    private final Set<Cell> flags = new HashSet<>();
    private final Set<Cell> questions = new HashSet<>();
    final Set<Cell> open = new HashSet<>();
    Set<Cell> mines = Set.of();
    final Set<Cell> triggered = new HashSet<>();
    private boolean hitInThisMove;

    NaiveBoard(List<Cell> cells, BoardConfig config) {
        this.cells = cells;
        this.config = config;
        this.geometry = config.geometry();
    }

    List<Cell> around(Cell centre) {
        return Geometries.around(geometry, centre);
    }

    long count(Cell cell, Set<Cell> among) {
        return around(cell).stream().filter(among::contains).count();
    }

    BoardStatus status() {
        if (isLost()) {
            return BoardStatus.LOST;
        } else if (open.isEmpty() && triggered.isEmpty()) {
            return BoardStatus.READY;
        }
        return open.size() + mines.size() == cells.size() ? BoardStatus.WON : BoardStatus.PLAYING;
    }

    private boolean isLost() {
        return triggered.size() == config.lives();
    }

    private boolean showsMines() {
        return isLost() && !config.hideMines();
    }

    int minesFound() {
        return flags.size() + triggered.size() - (isLost() ? 1 : 0);
    }

    void reveal(Cell cell) {
        openAll(List.of(cell));
    }

    private void openAll(List<Cell> chosen) {
        Set<Cell> before = Set.copyOf(open);
        hitInThisMove = false;
        chosen.forEach(this::open);
        if (config.autoFlag() && status() == BoardStatus.WON) {
            cells.forEach(this::flag);
        } else if (config.autoFlag() && !isLost()) {
            for (Cell fresh : open) {
                if (!before.contains(fresh)) {
                    flagAround(fresh);
                    around(fresh).forEach(this::flagAround);
                }
            }
        }
    }

    void flagAround(Cell cell) {
        if (open.contains(cell) && around(cell).stream().allMatch(c -> open.contains(c) || mines.contains(c))) {
            around(cell).forEach(this::flag);
        }
    }

    private void flag(Cell cell) {
        if (!open.contains(cell) && !triggered.contains(cell)) {
            questions.remove(cell);
            flags.add(cell);
        }
    }

    private void open(Cell cell) {
        if (flags.contains(cell) || open.contains(cell) || triggered.contains(cell)) {
            return;
        }
        if (mines.contains(cell)) {
            hitInThisMove = hitInThisMove || triggered.add(cell);
            return;
        }
        open.add(cell);
        if (count(cell, mines) == 0) {
            around(cell).forEach(this::open);
        }
    }

    void chord(Cell cell) {
        if (open.contains(cell) && count(cell, flags) + count(cell, triggered) == count(cell, mines)) {
            openAll(around(cell));
        }
    }

    void toggleFlag(Cell cell) {
        if (open.contains(cell) || triggered.contains(cell) || questions.remove(cell)) {
            return;
        }
        if (!flags.remove(cell)) {
            flags.add(cell);
        } else if (config.questionMarks()) {
            questions.add(cell);
        }
    }

    char symbol(Cell cell) {
        if (open.contains(cell)) {
            return (char) ('0' + count(cell, mines));
        } else if (flags.contains(cell)) {
            return showsMines() && !mines.contains(cell) ? 'X' : 'F';
        } else if (triggered.contains(cell) || (showsMines() && mines.contains(cell))) {
            return triggered.contains(cell) ? '!' : '*';
        }
        return questions.contains(cell) ? 'Q' : '?';
    }
}
