package dev.subsoil.mines.view;

import dev.subsoil.core.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** Boards of every kind, and a definition of touching that shares no code with the library. */
public final class Geometries {
    private Geometries() {}

    /** One mix of tiling, wrap and holes. */
    public record Mix(Tiling tiling, boolean wraps, boolean holed) {
        /** Returns a board of a size that can wrap. Its top left place is a cell, and about one in six may be a hole. */
        public Geometry board(int width, int height, Random random) {
            List<String> rows = new ArrayList<>();
            for (int y = 0; y < height; y++) {
                StringBuilder row = new StringBuilder();
                for (int x = 0; x < width; x++) {
                    row.append(holed && x + y > 1 && random.nextInt(6) == 0 ? 'X' : '.');
                }
                rows.add(row.toString());
            }
            return Geometry.ofShape(rows).withTiling(tiling).withWrap(wraps);
        }

        /** Returns a board of up to 20 cells. */
        public Geometry smallBoard(Random random) {
            int height = tiling == Tiling.HEX && wraps ? 4 + 2 * random.nextInt(2) : 3 + random.nextInt(4);
            return board(3 + random.nextInt(20 / height - 2), height, random);
        }
    }

    public static List<Mix> mixes() {
        return IntStream.range(0, 8)
                .mapToObj(bits -> new Mix(Tiling.values()[bits & 1], (bits & 2) != 0, (bits & 4) != 0))
                .toList();
    }

    public static boolean touch(Geometry board, Cell a, Cell b) {
        int copies = board.wraps() ? 1 : 0;
        boolean touch = false;
        for (int across = -copies; across <= copies; across++) {
            for (int down = -copies; down <= copies; down++) {
                Cell copy = Cell.of(b.x() + across * board.width(), b.y() + down * board.height());
                touch |= steps(board.tiling(), a, copy) == 1;
            }
        }
        return touch && board.contains(a) && board.contains(b);
    }

    /** Hexagons are measured along three axes. */
    private static int steps(Tiling tiling, Cell a, Cell b) {
        int down = b.y() - a.y();
        if (tiling == Tiling.SQUARE) {
            return Math.max(Math.abs(b.x() - a.x()), Math.abs(down));
        }
        int across = b.x() - (b.y() >> 1) - a.x() + (a.y() >> 1);
        return (Math.abs(across) + Math.abs(down) + Math.abs(across + down)) / 2;
    }

    /** Returns the cells that touch one, in reading order. */
    public static List<Cell> around(Geometry board, Cell cell) {
        return IntStream.range(0, 9)
                .mapToObj(i -> Cell.of(
                        Math.floorMod(cell.x() + i % 3 - 1, board.width()),
                        Math.floorMod(cell.y() + i / 3 - 1, board.height())))
                .filter(other -> touch(board, cell, other))
                .distinct()
                .sorted()
                .toList();
    }
}
