package dev.subsoil.dig.internal.layout;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.field.Terrain;
import java.util.List;
import java.util.Map;

/** Finds the round that goes with a round's number. The config must be one that the check accepts. */
public final class Rounds {
    private Rounds() {}

    /** Returns the index of a round's layout, or the number of layouts if the round is generated. */
    public static int index(DigCombatConfig config, int round) {
        int count = config.rounds().size();
        if (round <= count) {
            return round - 1;
        } else if (config.endless().isPresent()) {
            return count;
        }
        int loopFrom = config.loopFrom().orElse(count - 1);
        return loopFrom + (round - 1 - count) % (count - loopFrom);
    }

    /**
     * Returns a round as it is played: all that is in it is listed, its map is plain terrain, and it has cells of its
     * own wherever those of the config do not suit it.
     */
    public static DigRound layout(DigCombatConfig config, int round) {
        int index = index(config, round);
        DigRound listed = index == config.rounds().size()
                ? Endless.round(config, round)
                : Drawing.listed(config.field(), config.rounds().get(index));
        return withOwnPlaces(config, listed);
    }

    private static DigRound withOwnPlaces(DigCombatConfig config, DigRound listed) {
        Map<String, Terrain> legend = Layouts.legend(config.field());
        Cell start = listed.player().orElse(config.player().start());
        DigRound round = listed;
        if (config.vegetable().isPresent()
                && !round.vegetableAt().isPresent()
                && !isSoft(config.vegetable().get().at(), round.map(), legend)) {
            round = round.withVegetableAt(start);
        }
        if (config.extra().isPresent()
                && !round.carrierAt().isPresent()
                && !isSoft(config.extra().get().spawn(), round.map(), legend)) {
            round = round.withCarrierAt(farthestFrom(start, round.map(), legend));
        }
        return round;
    }

    private static boolean isSoft(Cell cell, List<String> map, Map<String, Terrain> legend) {
        return cell.y() >= 0
                && cell.y() < map.size()
                && cell.x() >= 0
                && cell.x() < map.get(0).length()
                && legend.get(map.get(cell.y()).substring(cell.x(), cell.x() + 1)) != Terrain.BEDROCK;
    }

    private static Cell farthestFrom(Cell start, List<String> map, Map<String, Terrain> legend) {
        Cell farthest = start;
        for (Cell cell : Plot.block(Cell.of(0, 0), map.get(0).length(), map.size())) {
            if (Plot.moves(start, cell) > Plot.moves(start, farthest) && isSoft(cell, map, legend)) {
                farthest = cell;
            }
        }
        return farthest;
    }
}
