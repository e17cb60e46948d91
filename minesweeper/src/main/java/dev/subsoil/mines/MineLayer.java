package dev.subsoil.mines;

import dev.subsoil.core.Rng;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import dev.subsoil.mines.solver.NoGuess;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/** Lays a config's mines around the first cell revealed. Old replays depend on the order of its draws. */
final class MineLayer {
    private MineLayer() {}

    static Layout lay(BoardConfig config, Grid grid, int first) {
        boolean[] mined = new boolean[grid.size()];
        if (config.noGuess()) {
            NoGuess.generate(
                            grid.width(),
                            grid.height(),
                            config.mineCount(),
                            grid.cell(first),
                            config.seed(),
                            config.minGrade(),
                            config.maxGrade())
                    .forEach(mine -> mined[grid.index(mine)] = true);
        } else {
            layUniformly(config, grid, first, mined);
        }
        return Layout.of(grid, index -> mined[index]);
    }

    private static void layUniformly(BoardConfig config, Grid grid, int first, boolean[] mined) {
        Rng rng = Rng.seeded(config.seed());
        int[] spared = spared(config.firstClick(), grid, first);
        int room = grid.size() - spared.length;
        scatter(Math.min(config.mineCount(), room), room, rng, mined, rank -> skipping(spared, rank));
        if (config.mineCount() > room) {
            // Too dense for an opening: the first cell's neighbours take what did not fit elsewhere.
            int[] around = new int[Grid.MAX_NEIGHBORS];
            scatter(config.mineCount() - room, grid.neighbors(first, around), rng, mined, rank -> around[rank]);
        }
    }

    /** Returns the cells to keep clear, in ascending order. */
    private static int[] spared(FirstClick policy, Grid grid, int first) {
        return switch (policy) {
            case UNPROTECTED -> new int[0];
            case SAFE -> new int[] {first};
            case OPENING -> {
                int[] block = new int[Grid.MAX_NEIGHBORS + 1];
                int count = grid.neighbors(first, block);
                block[count++] = first;
                Arrays.sort(block, 0, count);
                yield Arrays.copyOf(block, count);
            }
        };
    }

    /** Floyd's sampling: uniform, with one draw a mine at any density. */
    private static void scatter(int mines, int candidates, Rng rng, boolean[] mined, IntUnaryOperator cellOfRank) {
        for (int last = candidates - mines; last < candidates; last++) {
            int drawn = cellOfRank.applyAsInt(rng.nextInt(last + 1));
            mined[mined[drawn] ? cellOfRank.applyAsInt(last) : drawn] = true;
        }
    }

    private static int skipping(int[] spared, int rank) {
        int index = rank;
        for (int cell : spared) {
            index += cell <= index ? 1 : 0;
        }
        return index;
    }
}
