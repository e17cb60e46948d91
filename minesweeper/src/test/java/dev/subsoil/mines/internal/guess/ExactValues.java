package dev.subsoil.mines.internal.guess;

import dev.subsoil.mines.internal.logic.Position;
import java.util.Arrays;
import java.util.stream.IntStream;

/** The chance that perfect play wins after each guess, in a position whose layouts can be listed. */
final class ExactValues {
    private final int[] cells;
    private final long[] neighbors;
    private final long[] layouts;

    ExactValues(Position position) {
        cells = IntStream.range(0, position.frame().length())
                .filter(position::isUndecided)
                .toArray();
        Layouts lister = new Layouts(position, cells, position.minesLeft());
        lister.finish();
        neighbors = lister.neighbors();
        layouts = lister.found();
    }

    double of(int cell) {
        int place = Arrays.binarySearch(cells, cell);
        int wins = 0;
        for (int number = 0; number <= 8; number++) {
            int shown = number;
            long[] left = Arrays.stream(layouts)
                    .filter(layout ->
                            ((layout >>> place) & 1) == 0 && Long.bitCount(layout & neighbors[place]) == shown)
                    .toArray();
            if (left.length > 0) {
                GameTree tree = new GameTree(neighbors, left, place, false);
                tree.finish();
                wins += tree.bestWins();
            }
        }
        return wins / (double) layouts.length;
    }
}
