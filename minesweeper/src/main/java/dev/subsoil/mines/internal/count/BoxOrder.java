package dev.subsoil.mines.internal.count;

import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.IntList;
import java.util.Arrays;

/**
 * Groups the cells of some clues into boxes, in an order that leaves few clues half finished at a time, since the size
 * of a {@link Region} grows exponentially with their number.
 */
final class BoxOrder {
    private final Frame frame;

    /** For each cell of the board, 1 more than its number here while it is waiting for a box, and otherwise 0. */
    private final int[] waiting;

    private final IntList halfFinished = new IntList();
    private final IntList cells = new IntList();
    private final IntList boxStarts = new IntList();
    private final IntList boxClues = new IntList();
    private final IntList boxClueStarts = new IntList();

    // For each cell's number: how many clues touch it, and from 8 times that number on, which.
    private int[] clueCounts = new int[0];
    private int[] cluesOfCell = new int[0];

    // For each clue: its cells still waiting, and whether any of them has a box.
    private int[] room = new int[0];
    private boolean[] begun = new boolean[0];

    BoxOrder(Frame frame) {
        this.frame = frame;
        this.waiting = new int[frame.length()];
    }

    void arrange(long[] clues) {
        listCells(clues);
        cells.clear();
        boxStarts.clear();
        boxClues.clear();
        boxClueStarts.clear();
        // Clues come in the order of a breadth-first search, so the last one lies at an end of the region.
        for (int start = clues.length - 1; start >= 0; start--) {
            for (int clue = room[start] > 0 ? start : -1; clue >= 0; clue = nearestToFinished()) {
                finish(clues[clue]);
            }
        }
        boxStarts.add(cells.size());
        boxClueStarts.add(boxClues.size());
    }

    private void listCells(long[] clues) {
        if (room.length < clues.length) {
            room = new int[2 * clues.length];
            begun = new boolean[room.length];
        }
        int count = 0;
        for (int clue = 0; clue < clues.length; clue++) {
            if (clueCounts.length < count + Frame.DIRECTIONS) {
                clueCounts = Arrays.copyOf(clueCounts, 2 * count + 4 * Frame.DIRECTIONS);
                cluesOfCell = Arrays.copyOf(cluesOfCell, Frame.DIRECTIONS * clueCounts.length);
            }
            room[clue] = Integer.bitCount(Clues.mask(clues[clue]));
            begun[clue] = false;
            for (int rest = Clues.mask(clues[clue]); rest != 0; rest &= rest - 1) {
                int cell = frame.firstNeighbor(Clues.cell(clues[clue]), rest);
                if (waiting[cell] == 0) {
                    clueCounts[count] = 0;
                    waiting[cell] = ++count;
                }
                int number = waiting[cell] - 1;
                cluesOfCell[Frame.DIRECTIONS * number + clueCounts[number]++] = clue;
            }
        }
    }

    private int nearestToFinished() {
        int best = -1;
        for (int at = halfFinished.size() - 1; at >= 0; at--) {
            int clue = halfFinished.get(at);
            if (room[clue] == 0) {
                halfFinished.remove(at);
            } else if (best < 0 || room[clue] <= room[best]) {
                best = clue;
            }
        }
        return best;
    }

    private void finish(long clue) {
        for (int rest = Clues.mask(clue); rest != 0; rest &= rest - 1) {
            int number = waiting[frame.firstNeighbor(Clues.cell(clue), rest)] - 1;
            if (number >= 0) {
                addBox(number, Clues.cell(clue), rest);
            }
        }
    }

    /** Makes a box of those of a clue's neighbours that touch the same clues as one of them. */
    private void addBox(int number, int clueCell, int candidates) {
        int start = cells.size();
        boxStarts.add(start);
        boxClueStarts.add(boxClues.size());
        for (int rest = candidates; rest != 0; rest &= rest - 1) {
            int cell = frame.firstNeighbor(clueCell, rest);
            if (waiting[cell] > 0 && touchSameClues(number, waiting[cell] - 1)) {
                waiting[cell] = 0;
                cells.add(cell);
            }
        }
        for (int i = 0; i < clueCounts[number]; i++) {
            int clue = cluesOfCell[Frame.DIRECTIONS * number + i];
            boxClues.add(clue);
            room[clue] -= cells.size() - start;
            if (!begun[clue]) {
                begun[clue] = true;
                halfFinished.add(clue);
            }
        }
    }

    private boolean touchSameClues(int a, int b) {
        boolean same = clueCounts[a] == clueCounts[b];
        for (int i = 0; same && i < clueCounts[a]; i++) {
            same = cluesOfCell[Frame.DIRECTIONS * a + i] == cluesOfCell[Frame.DIRECTIONS * b + i];
        }
        return same;
    }

    int[] cells() {
        return cells.toArray();
    }

    /** Returns where each box starts among the {@link #cells}, and last their number. */
    int[] boxStarts() {
        return boxStarts.toArray();
    }

    int clueCount(int box) {
        return boxClueStarts.get(box + 1) - boxClueStarts.get(box);
    }

    /** Returns the place, among the clues arranged, of one that touches a box. */
    int clue(int box, int which) {
        return boxClues.get(boxClueStarts.get(box) + which);
    }
}
