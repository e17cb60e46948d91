package dev.subsoil.dig.internal.field;

import static org.assertj.core.api.Assertions.assertThat;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.field.Terrain;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** The routes' caches and short cuts give what a plain search does, while a field is dug, blocked and rewound. */
class RouteTest {
    private static final int COLS = 7;
    private static final int CELLS = COLS * 6;

    @Property(tries = 60, seed = "51")
    void everyAnswerIsThatOfAPlainSearch(@ForAll long seed) {
        Random random = new Random(seed);
        Terrain[] terrain = new Terrain[CELLS];
        Arrays.setAll(terrain, cell -> random.nextInt(6) == 0 && seed % 4 != 0 ? Terrain.BEDROCK : Terrain.EARTH);
        Earth earth = new Earth(new Grid(COLS, CELLS / COLS, 8, 0.75, terrain));
        Earth earlier = new Earth(earth);
        int[] soft = IntStream.range(0, CELLS)
                .filter(cell -> !earth.grid.isBedrock(cell))
                .toArray();
        int goal = soft[0];
        for (int turn = 0; turn < 400; turn++) {
            int cell = soft[random.nextInt(soft.length)];
            switch (random.nextInt(40)) {
                case 0 -> earth.copyFrom(earlier);
                case 1 -> earlier.copyFrom(earth);
                case 2, 3 -> earth.setBlocked(cell, random.nextBoolean());
                case 4, 5, 6, 7, 8, 9 -> earth.openUp(cell);
                case 10, 11, 12, 13 -> goal = cell;
                default -> compare(earth, Passage.values()[random.nextInt(4)], cell, goal);
            }
        }
    }

    private static void compare(Earth earth, Passage passage, int from, int goal) {
        int[] moves = plainSearch(earth, passage, goal);
        Route route = earth.routes().toSeat(0, passage);
        assertThat(route.moves(from, goal)).isEqualTo(moves[from]);
        assertThat(route.connects(from, goal)).isEqualTo(moves[from] != Integer.MAX_VALUE);
        Grid grid = earth.grid;
        boolean wide = Math.abs(grid.col(goal) - grid.col(from)) >= Math.abs(grid.row(goal) - grid.row(from));
        List<Direction> shortest = Grid.DIRECTIONS.stream()
                .filter(way -> (passage.exits(earth, from) & Grid.bit(way)) != 0)
                .filter(way -> moves[grid.next(from, way)] == moves[from] - 1)
                .filter(way -> isPassable(earth, passage, grid.next(from, way), goal))
                .toList();
        List<Direction> preferred =
                shortest.stream().filter(way -> way.isHorizontal() == wide).toList();
        Direction expected =
                preferred.isEmpty() ? shortest.stream().findFirst().orElse(null) : preferred.get(preferred.size() - 1);
        assertThat(route.firstMove(from, goal)).isEqualTo(expected);
    }

    private static int[] plainSearch(Earth earth, Passage passage, int goal) {
        int[] moves = new int[CELLS];
        Arrays.fill(moves, Integer.MAX_VALUE);
        moves[goal] = 0;
        for (Deque<Integer> queue = new ArrayDeque<>(List.of(goal)); !queue.isEmpty(); ) {
            int cell = queue.remove();
            for (Direction way : Grid.DIRECTIONS) {
                int next = earth.grid.next(cell, way);
                if ((passage.exits(earth, cell) & Grid.bit(way)) != 0
                        && isPassable(earth, passage, cell, goal)
                        && moves[next] == Integer.MAX_VALUE) {
                    moves[next] = moves[cell] + 1;
                    queue.add(next);
                }
            }
        }
        return moves;
    }

    private static boolean isPassable(Earth earth, Passage passage, int cell, int goal) {
        return cell == goal || !passage.avoidsObjects || !earth.isBlocked(cell);
    }
}
