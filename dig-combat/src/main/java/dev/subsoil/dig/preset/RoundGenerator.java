package dev.subsoil.dig.preset;

import dev.subsoil.core.Cell;
import dev.subsoil.core.InvalidDataException;
import dev.subsoil.core.Problem;
import dev.subsoil.core.Rng;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import dev.subsoil.dig.internal.config.rounds.Burrows;
import dev.subsoil.dig.internal.config.rounds.Plot;
import dev.subsoil.dig.internal.field.Limits;
import java.util.Iterator;
import java.util.List;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Lays out a round at random. Every search is one pass over the cells, so it ends quickly whether or not all fits. */
final class RoundGenerator {
    private final DigGeneration wish;
    private final Cell start;
    private final Plot plot;
    private final DigRound.Builder round = DigRound.builder();

    private RoundGenerator(DigGeneration wish, long seed) {
        this.wish = wish;
        this.start = wish.player().orElse(Cell.of(wish.cols() / 2, wish.rows() / 2));
        List<String> map = Plot.blank(wish.cols(), wish.rows(), wish.surface());
        this.plot = new Plot(map, Rng.seeded(seed));
        round.map(map);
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
        boolean sized = problems.inRange("cols", wish.cols(), Plot.SMALLEST_SIDE, Plot.LARGEST_SIDE);
        if (problems.inRange("rows", wish.rows(), Plot.SMALLEST_SIDE, Plot.LARGEST_SIDE) && sized) {
            wish.player().ifPresent(cell -> {
                problems.inRange("player.x", cell.x(), 0, wish.cols() - 1);
                problems.inRange("player.y", cell.y(), 0, wish.rows() - 1);
            });
        }
        new TreeMap<>(wish.enemies())
                .forEach((kind, count) -> problems.inRange("enemies." + kind, count, 0, Limits.PER_ROUND));
        problems.inRange("objects", wish.objects(), 0, Limits.PER_ROUND);
        problems.inRange("tunnelLength", wish.tunnelLength(), 1, Plot.LARGEST_SIDE);
        problems.inRange("clusters", wish.clusters(), 0, Limits.PER_ROUND);
        problems.throwIfAny();
    }

    /** Returns what did not fit, or null when all did. */
    private @Nullable Problem layOut(int tunnelLength) {
        Burrows burrows = new Burrows(plot, start, round);
        if (wish.intro()) {
            Plot.block(Cell.of(start.x(), 0), 1, start.y() + 1).forEach(plot::dig);
            round.addIntro(Cell.of(start.x(), 0), start);
        }
        List<List<Cell>> clusters = plot.buryBlocks(wish.clusters(), 4, 2);
        if (clusters.size() < wish.clusters()) {
            return misfit("clusters", wish.clusters());
        }
        round.items(Plot.items(clusters, wish.itemKind(), "cluster"));
        long enemies =
                wish.enemies().values().stream().mapToLong(count -> count).sum();
        List<Cell> lairs = burrows.digLairs(enemies, tunnelLength);
        if (lairs.size() < enemies) {
            return misfit("enemies", enemies);
        }
        Iterator<Cell> lair = lairs.iterator();
        Burrows.inTurn(wish.enemies()).forEach(kind -> round.addEnemies(EnemySpawn.of(kind, lair.next())));
        List<Cell> objects = plot.buryObjects(wish.objects());
        objects.forEach(cell -> round.addObjects(ObjectSpawn.of(wish.objectKind(), cell)));
        return objects.size() < wish.objects() ? misfit("objects", wish.objects()) : null;
    }

    private Problem misfit(String what, long count) {
        return Problem.at(
                what,
                count + " " + what + " do not fit in " + wish.cols() + " x " + wish.rows()
                        + " with all the rest. Ask for fewer, or for a larger field.");
    }
}
