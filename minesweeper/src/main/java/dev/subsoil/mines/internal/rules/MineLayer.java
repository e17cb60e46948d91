package dev.subsoil.mines.internal.rules;

import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Rng;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.FirstClick;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.internal.grid.Layout;
import dev.subsoil.mines.internal.grid.Openings;
import dev.subsoil.mines.internal.noguess.NoGuessBoards;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Lays a config's mines around the first cell revealed. Old replays depend on the order of its draws. */
final class MineLayer {
    // The search for a board that suits the config ends after about this many cells, within these bounds on the deals.
    private static final int MOST_CELLS_DEALT = 10_000_000;
    private static final int FEWEST_DEALS = 4;
    private static final int MOST_DEALS = 20_000;

    /** A no-guess board costs far more to deal, so the search tries this many times fewer. */
    private static final int COST_OF_NO_GUESS = 20;

    private MineLayer() {}

    /**
     * Deals boards until one has a 3BV in the config's range, and is not won by opening its start. The first deal is
     * what the seed lays without those options.
     */
    static Layout lay(BoardConfig config, long seed, Grid grid, int first, Report report) {
        if (!config.minBbbv().isPresent()
                && !config.maxBbbv().isPresent()
                && !config.start().isPresent()) {
            return deal(config, seed, grid, first, report);
        }
        int least = Math.max(config.minBbbv().orElse(1), config.start().isPresent() ? 2 : 1);
        int most = config.maxBbbv().orElse(Integer.MAX_VALUE);
        int deals = Math.max(
                FEWEST_DEALS,
                Math.min(MOST_CELLS_DEALT / grid.size(), MOST_DEALS) / (config.noGuess() ? COST_OF_NO_GUESS : 1));
        int lowest = Integer.MAX_VALUE;
        int highest = 0;
        Rng seeds = Rng.seeded(~seed);
        for (int dealt = 0; dealt < deals; dealt++) {
            Layout layout = deal(config, dealt == 0 ? seed : seeds.nextLong(), grid, first, report);
            int bbbv = new Openings(layout).bbbv();
            if (bbbv >= least && bbbv <= most) {
                return layout;
            }
            lowest = Math.min(lowest, bbbv);
            highest = Math.max(highest, bbbv);
        }
        throw noneSuits(config, deals, lowest, highest);
    }

    private static InvalidDataException noneSuits(BoardConfig config, int deals, int lowest, int highest) {
        boolean tooHigh = lowest > config.maxBbbv().orElse(Integer.MAX_VALUE);
        if (!tooHigh && !config.minBbbv().isPresent()) {
            return new InvalidDataException(
                    "start", "none of " + deals + " boards was left unfinished by opening it. Use more mines.");
        }
        return new InvalidDataException(
                tooHigh ? "maxBbbv" : "minBbbv",
                (tooHigh ? config.maxBbbv() : config.minBbbv()).getAsInt() + " is out of reach: " + deals
                        + " boards had a 3BV of " + lowest + " to " + highest
                        + ", and none was in the range. Widen it, or use another number of mines.");
    }

    private static Layout deal(BoardConfig config, long seed, Grid grid, int first, Report report) {
        report.worked(1 + grid.size() / GameState.CELLS_PER_UNIT_OF_WORK);
        boolean[] mined = new boolean[grid.size()];
        if (config.noGuess()) {
            NoGuessBoards.generate(
                            grid, config.mineCount(), first, seed, config.minGrade(), config.maxGrade(), report::worked)
                    .forEach(mine -> mined[grid.index(mine)] = true);
        } else {
            layUniformly(config, Rng.seeded(seed), grid, first, mined);
        }
        return Layout.of(grid, index -> mined[index]);
    }

    private static void layUniformly(BoardConfig config, Rng rng, Grid grid, int first, boolean[] mined) {
        int[] spared = spared(config.firstClick(), grid, first);
        int room = grid.cellCount() - spared.length;
        scatter(Math.min(config.mineCount(), room), room, rng, mined, cellsBut(spared, grid));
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

    /** Numbers the cells in reading order, passing over the holes and some that are spared. */
    private static IntUnaryOperator cellsBut(int[] spared, Grid grid) {
        if (grid.cellCount() == grid.size()) {
            return rank -> skipping(spared, rank);
        }
        int[] cells = IntStream.range(0, grid.size())
                .filter(index -> !grid.isHole(index) && Arrays.binarySearch(spared, index) < 0)
                .toArray();
        return rank -> cells[rank];
    }

    private static int skipping(int[] spared, int rank) {
        int index = rank;
        for (int cell : spared) {
            index += cell <= index ? 1 : 0;
        }
        return index;
    }
}
