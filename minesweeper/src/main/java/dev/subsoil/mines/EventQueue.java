package dev.subsoil.mines;

import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.rules.Report;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/** The events that await {@code drain}. A host that never drains loses the oldest rather than running out of memory. */
final class EventQueue implements Report {
    static final int MOST_EVENTS = 4096;

    private final Deque<MinesEvent> events = new ArrayDeque<>();
    private int cells;
    private long work;

    @Override
    public void worked(long units) {
        work += units;
    }

    long workDone() {
        return work;
    }

    @Override
    public void add(MinesEvent event) {
        events.add(event);
        cells += cellsIn(event);
        while (events.size() > MOST_EVENTS || cells > Grid.MAX_CELLS) {
            cells -= cellsIn(events.remove());
        }
    }

    List<MinesEvent> drain() {
        if (events.isEmpty()) {
            return List.of();
        }
        List<MinesEvent> drained = List.copyOf(events);
        clear();
        return drained;
    }

    boolean isEmpty() {
        return events.isEmpty();
    }

    void clear() {
        events.clear();
        cells = 0;
    }

    private static int cellsIn(MinesEvent event) {
        return event instanceof MinesEvent.CellsRevealed revealed
                ? revealed.cells().size()
                : 0;
    }
}
