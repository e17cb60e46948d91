package dev.subsoil.mines.internal.count;

import dev.subsoil.mines.internal.logic.Frame;
import dev.subsoil.mines.internal.logic.Position;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Splits a position's clues into regions that share no cell. It remembers small regions, since a move or a trial
 * leaves most of them as they were. A remembered one is charged as if built anew, so memory never changes a result.
 */
public final class Frontier {
    /** Receives the pieces that a frontier was cut into. */
    public interface PieceVisitor {
        /** Takes a piece, which speaks best for the cells around its first {@code coreClues} clues. */
        void visit(Region piece, int coreClues);
    }

    private static final int REMEMBERED_BITS = 9;
    private static final int DEAREST_REMEMBERED = 20_000;
    private static final int WINDOW_CLUES = 18;
    private static final int DEAREST_WINDOW = 200_000;

    private final Frame frame;
    private final boolean wide;
    private final RegionBuilder builder;
    private final @Nullable Region[] remembered = new Region[1 << REMEMBERED_BITS];
    private final int[] visits;
    private int visit;
    private long[] queue = new long[32];

    public Frontier(Frame frame) {
        this.frame = frame;
        this.wide = frame.grid().cellCount() > Tally.MOST_PLAIN_CELLS;
        this.builder = new RegionBuilder(frame, wide);
        this.visits = new int[frame.length()];
    }

    boolean isWide() {
        return wide;
    }

    /** Returns the clues of each region. */
    List<long[]> split(Position position) {
        List<long[]> groups = new ArrayList<>();
        beginVisit();
        for (int clue = position.nextClue(0); clue >= 0; clue = position.nextClue(clue + 1)) {
            if (visits[clue] != visit) {
                groups.add(gather(position, clue, Integer.MAX_VALUE));
            }
        }
        return groups;
    }

    private void beginVisit() {
        if (++visit == Integer.MAX_VALUE) {
            Arrays.fill(visits, 0);
            visit = 1;
        }
    }

    /** Returns up to some number of the clues that are linked to one, nearest first. */
    private long[] gather(Position position, int first, int limit) {
        visits[first] = visit;
        queue[0] = Clues.at(position, first);
        int size = 1;
        for (int head = 0; head < size && size < limit; head++) {
            for (int cells = Clues.mask(queue[head]); cells != 0; cells &= cells - 1) {
                int cell = frame.firstNeighbor(Clues.cell(queue[head]), cells);
                if (visits[cell] != visit) {
                    visits[cell] = visit;
                    size = enqueueCluesOf(position, cell, size);
                }
            }
        }
        return Arrays.copyOf(queue, Math.min(size, limit));
    }

    private int enqueueCluesOf(Position position, int cell, int queued) {
        int size = queued;
        if (queue.length < size + Frame.DIRECTIONS) {
            queue = Arrays.copyOf(queue, 2 * queue.length);
        }
        for (int rest = position.cluesAround(cell); rest != 0; rest &= rest - 1) {
            int clue = frame.firstNeighbor(cell, rest);
            if (visits[clue] != visit) {
                visits[clue] = visit;
                queue[size++] = Clues.at(position, clue);
            }
        }
        return size;
    }

    /** Returns the counted region of any clues, or null if it is too tangled for the budget. */
    public @Nullable Region region(long[] clues, Budget budget) {
        long hash = 0;
        for (long clue : clues) {
            hash = (hash + clue) * 0x9E3779B97F4A7C15L;
        }
        int slot = (int) (hash >>> (Long.SIZE - REMEMBERED_BITS));
        Region region = remembered[slot];
        if (region != null && region.cost() <= budget.left() && Arrays.equals(region.clues(), clues)) {
            budget.spend(region.cost());
            return region;
        }
        region = builder.build(clues, budget);
        if (region != null && region.cost() <= DEAREST_REMEMBERED) {
            remembered[slot] = region;
        }
        return region;
    }

    /**
     * Covers the frontier with pieces that can be counted: whole regions where the budget allows, and elsewhere
     * overlapping windows, which shrink to single clues as it runs out. What a piece proves holds for the board. The
     * visitor must not change the position.
     */
    public void forEachPiece(Position position, Budget budget, PieceVisitor visitor) {
        List<long[]> groups = split(position);
        groups.sort(Comparator.comparingInt(clues -> clues.length));
        for (long[] clues : groups) {
            Region whole = regionWithin(clues, budget.left() / 2, budget);
            if (whole != null) {
                visitor.visit(whole, clues.length);
            } else {
                forEachWindow(position, clues, budget, visitor);
            }
        }
    }

    private void forEachWindow(Position position, long[] clues, Budget budget, PieceVisitor visitor) {
        BitSet covered = new BitSet();
        int origin = Clues.cell(clues[0]);
        for (long center : clues) {
            if (covered.get(Clues.cell(center) - origin)) {
                continue;
            }
            Region window = window(position, Clues.cell(center), budget);
            int core = (window.clues().length + 2) / 3;
            for (int i = 0; i < core; i++) {
                covered.set(Clues.cell(window.clues()[i]) - origin);
            }
            visitor.visit(window, core);
        }
    }

    private Region window(Position position, int center, Budget budget) {
        for (int size = WINDOW_CLUES; size > 1 && !budget.isSpent(); size /= 3) {
            beginVisit();
            Region window = regionWithin(gather(position, center, size), DEAREST_WINDOW, budget);
            if (window != null) {
                return window;
            }
        }
        long[] alone = {Clues.at(position, center)};
        return Objects.requireNonNull(builder.build(alone, new Budget(DEAREST_WINDOW)));
    }

    private @Nullable Region regionWithin(long[] clues, long share, Budget budget) {
        long allowed = Math.max(0, Math.min(share, budget.left()));
        Budget part = new Budget(allowed);
        Region region = region(clues, part);
        budget.spend(part.isSpent() ? allowed + 1 : allowed - part.left());
        return region;
    }
}
