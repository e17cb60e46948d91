package dev.subsoil.dig.preset;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.Rng;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.config.TunnelSpec;
import dev.subsoil.dig.internal.field.Limits;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lays out a round at random. Every search is one pass over the cells, so it ends quickly whether or not all fits. */
final class RoundGenerator {
    static final int SMALLEST_SIDE = 5;
    static final int LARGEST_SIDE = 64;

    /** Tunnels keep this many moves from the player while there is room. */
    private static final int ELBOW_ROOM = 4;

    private final DigGeneration wish;
    private final Cell start;
    private final Plot plot;
    private final DigRound.Builder round = DigRound.builder();
    /** The middle of each enemy's tunnel, and the other cells of those tunnels. */
    private final List<Cell> lairs = new ArrayList<>();

    private final List<Cell> spareCells = new ArrayList<>();

    private RoundGenerator(DigGeneration wish, long seed) {
        this.wish = wish;
        this.start = wish.player().orElse(Cell.of(wish.cols() / 2, wish.rows() / 2));
        List<String> map = new ArrayList<>(
                Collections.nCopies(wish.rows(), String.join("", Collections.nCopies(wish.cols(), "#"))));
        if (wish.surface()) {
            map.set(0, map.get(0).replace('#', '~'));
        }
        this.plot = new Plot(map, Rng.seeded(seed));
        round.map(map).player(start);
    }

    static DigRound generate(DigGeneration wish, long seed) {
        check(wish);
        // Shorter tunnels leave more earth for all the rest.
        for (int length = wish.tunnelLength(); ; length /= 2) {
            RoundGenerator generator = new RoundGenerator(wish, seed);
            Problem misfit = generator.layOut(length);
            if (misfit == null) {
                return generator.round.build();
            } else if (length == 1) {
                throw new InvalidDataException(List.of(misfit));
            }
        }
    }

    private static void check(DigGeneration wish) {
        Problems problems = new Problems();
        boolean sized = problems.inRange("cols", wish.cols(), SMALLEST_SIDE, LARGEST_SIDE);
        if (problems.inRange("rows", wish.rows(), SMALLEST_SIDE, LARGEST_SIDE) && sized) {
            wish.player().ifPresent(cell -> {
                problems.inRange("player.x", cell.x(), 0, wish.cols() - 1);
                problems.inRange("player.y", cell.y(), 0, wish.rows() - 1);
            });
        }
        new TreeMap<>(wish.enemies())
                .forEach((kind, count) -> problems.inRange("enemies." + kind, count, 0, Limits.PER_ROUND));
        problems.inRange("objects", wish.objects(), 0, Limits.PER_ROUND);
        problems.inRange("tunnelLength", wish.tunnelLength(), 1, LARGEST_SIDE);
        problems.inRange("clusters", wish.clusters(), 0, Limits.PER_ROUND);
        problems.throwIfAny();
    }

    /** Returns what did not fit, or null when all did. */
    private @Nullable Problem layOut(int tunnelLength) {
        digStart();
        List<List<Cell>> clusters = plot.buryBlocks(wish.clusters(), 4, 2);
        if (clusters.size() < wish.clusters()) {
            return misfit("clusters", wish.clusters());
        }
        round.items(Plot.items(clusters, wish.itemKind(), "cluster"));
        long enemies =
                wish.enemies().values().stream().mapToLong(count -> count).sum();
        digLairs(enemies, tunnelLength, true);
        digLairs(enemies, tunnelLength, false);
        lairs.addAll(spareCells);
        if (lairs.size() < enemies) {
            return misfit("enemies", enemies);
        }
        List<List<String>> kinds = new ArrayList<>();
        new TreeMap<>(wish.enemies()).forEach((kind, count) -> kinds.add(Collections.nCopies(count, kind)));
        Iterator<Cell> lair = lairs.iterator();
        Sketch.interleave(kinds).forEach(kind -> round.addEnemies(EnemySpawn.of(kind, lair.next())));
        List<Cell> objects = plot.buryObjects(wish.objects());
        objects.forEach(cell -> round.addObjects(ObjectSpawn.of(wish.objectKind(), cell)));
        return objects.size() < wish.objects() ? misfit("objects", wish.objects()) : null;
    }

    private void digStart() {
        int left = Math.max(0, start.x() - 1);
        dig(Plot.block(Cell.of(left, start.y()), Math.min(wish.cols() - 1, start.x() + 1) - left + 1, 1));
        if (wish.intro()) {
            Plot.block(Cell.of(start.x(), 0), 1, start.y() + 1).forEach(plot::dig);
            round.addIntro(Cell.of(start.x(), 0), start);
        }
    }

    private void digLairs(long wanted, int length, boolean apart) {
        for (Cell corner : plot.shuffledCells()) {
            if (lairs.size() + (apart ? 0 : spareCells.size()) >= wanted) {
                return;
            }
            boolean wide = plot.toss();
            List<Cell> tunnel = Plot.block(corner, wide ? length : 1, wide ? 1 : length);
            if (tunnel.stream().allMatch(cell -> suitsLair(cell, apart))) {
                dig(tunnel);
                lairs.add(tunnel.remove(length / 2));
                spareCells.addAll(tunnel);
            }
        }
    }

    private boolean suitsLair(Cell cell, boolean apart) {
        int across = Math.abs(cell.x() - start.x());
        int down = Math.abs(cell.y() - start.y());
        return plot.isFree(cell)
                && (apart ? across + down >= ELBOW_ROOM && !plot.touchesOpen(cell) : Math.max(across, down) > 1);
    }

    private void dig(List<Cell> tunnel) {
        tunnel.forEach(plot::dig);
        round.addTunnels(TunnelSpec.of(tunnel.get(0), tunnel.get(tunnel.size() - 1)));
    }

    private Problem misfit(String what, long count) {
        return Problem.at(
                what,
                count + " " + what + " do not fit in " + wish.cols() + " x " + wish.rows()
                        + " with all the rest. Ask for fewer, or for a larger field.");
    }
}
