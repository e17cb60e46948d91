package dev.subsoil.dig.internal.config.rounds;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Rng;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.EndlessDef;
import dev.subsoil.dig.config.EnemySpawn;
import dev.subsoil.dig.config.Growth;
import dev.subsoil.dig.config.ItemSpawn;
import dev.subsoil.dig.config.ObjectSpawn;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Generates the rounds that follow a config's last layout. Saves depend on every draw, so none may ever change. */
public final class Endless {
    /** The player's cell and the eight around it, where no enemy is put. */
    private static final int AROUND_PLAYER = 9;

    private Endless() {}

    /**
     * Returns how many things are sure to fit. With tunnels of one cell, an enemy takes a cell and keeps an object
     * from the one above it, so two cells are enough for anything.
     */
    public static int room(EndlessDef def) {
        return (def.cols() * (def.rows() - (def.surface() ? 1 : 0)) - AROUND_PLAYER) / 2;
    }

    static DigRound round(DigCombatConfig config, int number) {
        EndlessDef def = config.endless().get();
        List<DigRound> layouts = config.rounds();
        int grown = number - 1 - layouts.size();
        long seed = Rng.seeded(config.seed()).nextLong() + number;
        // Shorter tunnels leave more earth for all the rest.
        for (int length = def.tunnelLength(); ; length /= 2) {
            DigRound.Builder round = DigRound.builder();
            if (layOut(def, grown, length, Rng.seeded(seed), round) || length == 1) {
                return round.clearWhen(def.clearWhen())
                        .palette(layouts.get(grown % layouts.size()).palette())
                        .build();
            }
        }
    }

    /** Returns whether everything found a place. */
    private static boolean layOut(EndlessDef def, int grown, int tunnelLength, Rng rng, DigRound.Builder round) {
        List<String> map = Plot.blank(def.cols(), def.rows(), def.surface());
        Plot plot = new Plot(map, rng);
        Cell start = Cell.of(def.cols() / 2, def.rows() / 2);
        round.map(map).vegetableAt(start).carrierAt(Cell.of(start.x(), 0));

        List<String> enemies = kinds(def.enemies(), grown);
        List<Cell> lairs = new Burrows(plot, start, round).digLairs(enemies.size(), tunnelLength);
        List<String> objects = kinds(def.objects(), grown);
        List<Cell> beds = plot.buryObjects(objects.size());
        List<String> items = kinds(def.items(), grown);
        List<List<Cell>> pockets = plot.buryBlocks(items.size(), 1, 1);
        if (lairs.size() < enemies.size() || beds.size() < objects.size() || pockets.size() < items.size()) {
            return false;
        }
        for (int i = 0; i < enemies.size(); i++) {
            round.addEnemies(EnemySpawn.of(enemies.get(i), lairs.get(i)));
        }
        for (int i = 0; i < objects.size(); i++) {
            round.addObjects(ObjectSpawn.of(objects.get(i), beds.get(i)));
        }
        for (int i = 0; i < items.size(); i++) {
            round.addItems(ItemSpawn.of(items.get(i), pockets.get(i).get(0)));
        }
        return true;
    }

    private static List<String> kinds(Map<String, Growth> population, int grown) {
        Map<String, Integer> counts = new HashMap<>();
        population.forEach((kind, growth) -> {
            // In millionths, so that ten rounds at 0.1 add exactly one.
            long added = Math.round(growth.perRound() * 1_000_000) * grown / 1_000_000;
            counts.put(kind, (int) Math.min(growth.most(), growth.start() + added));
        });
        return Burrows.inTurn(counts);
    }
}
