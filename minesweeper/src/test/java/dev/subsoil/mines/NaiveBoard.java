package dev.subsoil.mines;

import dev.subsoil.core.Cell;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The rules in the plainest terms, with sets and recursion, sharing no code with the board. */
final class NaiveBoard {
    private final List<Cell> cells;
    private final boolean questionMarks;
    private final Set<Cell> flags = new HashSet<>();
    private final Set<Cell> questions = new HashSet<>();
    final Set<Cell> open = new HashSet<>();
    Set<Cell> mines = Set.of();
    Cell triggered;

    NaiveBoard(List<Cell> cells, boolean questionMarks) {
        this.cells = cells;
        this.questionMarks = questionMarks;
    }

    List<Cell> around(Cell centre) {
        return cells.stream()
                .filter(c -> Math.max(Math.abs(c.x() - centre.x()), Math.abs(c.y() - centre.y())) == 1)
                .toList();
    }

    long count(Cell cell, Set<Cell> among) {
        return around(cell).stream().filter(among::contains).count();
    }

    BoardStatus status() {
        if (triggered != null) {
            return BoardStatus.LOST;
        } else if (open.isEmpty()) {
            return BoardStatus.READY;
        }
        return open.size() + mines.size() == cells.size() ? BoardStatus.WON : BoardStatus.PLAYING;
    }

    int flagCount() {
        return flags.size();
    }

    void reveal(Cell cell) {
        if (flags.contains(cell) || open.contains(cell)) {
            return;
        }
        if (mines.contains(cell)) {
            triggered = triggered == null ? cell : triggered;
            return;
        }
        open.add(cell);
        if (count(cell, mines) == 0) {
            around(cell).forEach(this::reveal);
        }
    }

    void chord(Cell cell) {
        if (open.contains(cell) && count(cell, flags) == count(cell, mines)) {
            around(cell).forEach(this::reveal);
        }
    }

    void toggleFlag(Cell cell) {
        if (open.contains(cell) || questions.remove(cell)) {
            return;
        }
        if (!flags.remove(cell)) {
            flags.add(cell);
        } else if (questionMarks) {
            questions.add(cell);
        }
    }

    char symbol(Cell cell) {
        if (open.contains(cell)) {
            return (char) ('0' + count(cell, mines));
        } else if (flags.contains(cell)) {
            return triggered != null && !mines.contains(cell) ? 'X' : 'F';
        } else if (triggered != null && mines.contains(cell)) {
            return cell.equals(triggered) ? '!' : '*';
        }
        return questions.contains(cell) ? 'Q' : '?';
    }
}
