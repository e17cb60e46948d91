package dev.subsoil.dig.internal.config.rounds;

import dev.subsoil.core.Cell;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.FieldDef;
import dev.subsoil.dig.field.Terrain;
import java.util.List;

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
        FieldDef field = config.field();
        Cell start = listed.player().orElse(config.player().start());
        DigRound round = listed;
        if (config.vegetable().isPresent()
                && !round.vegetableAt().isPresent()
                && !isSoft(config.vegetable().get().at(), round.map(), field)) {
            round = round.withVegetableAt(start);
        }
        if (config.extra().isPresent()
                && !round.carrierAt().isPresent()
                && !isSoft(config.extra().get().spawn(), round.map(), field)) {
            round = round.withCarrierAt(farthestFrom(start, round.map(), field));
        }
        return round;
    }

    private static boolean isSoft(Cell cell, List<String> map, FieldDef field) {
        return cell.y() >= 0
                && cell.y() < map.size()
                && cell.x() >= 0
                && cell.x() < map.get(0).length()
                && Layouts.terrain(field, map.get(cell.y()).charAt(cell.x())) != Terrain.BEDROCK;
    }

    private static Cell farthestFrom(Cell start, List<String> map, FieldDef field) {
        Cell farthest = start;
        for (Cell cell : Plot.block(Cell.of(0, 0), map.get(0).length(), map.size())) {
            if (Plot.moves(start, cell) > Plot.moves(start, farthest) && isSoft(cell, map, field)) {
                farthest = cell;
            }
        }
        return farthest;
    }
}
