package dev.subsoil.dig.internal.save;

import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.internal.config.rounds.Rounds;
import dev.subsoil.dig.internal.world.Level;
import dev.subsoil.dig.internal.world.Setup;
import dev.subsoil.dig.internal.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiFunction;

/** Finds the player's round in another config: by its name, then by an equal layout, and last by its number. */
final class RoundFinder {
    private static final int NONE = -1;

    private RoundFinder() {}

    static Level find(World old, Setup setup) {
        DigCombatConfig config = setup.config;
        Level was = old.level;
        int last = old.config.rounds().size() - 1;
        int index = indexIn(config, old.config, Math.min(was.index, last));
        if (was.index > last) {
            // A generated round has only its number, and comes after all the layouts that the player has won.
            return new Level(setup, config, Math.max(was.round, index + 2));
        } else if (index == NONE) {
            return new Level(setup, config, was.round);
        }
        // One who has looped keeps their number, since speeds and prizes follow from it.
        boolean looped = was.round > was.index + 1;
        return new Level(setup, config, looped ? Math.max(was.round, index + 1) : index + 1, index);
    }

    private static int indexIn(DigCombatConfig config, DigCombatConfig old, int oldIndex) {
        int index = NONE;
        if (old.rounds().get(oldIndex).name().isPresent()) {
            index = counterpart(
                    config, old, oldIndex, (each, i) -> each.rounds().get(i).name());
        }
        if (index == NONE) {
            index = counterpart(config, old, oldIndex, RoundFinder::layout);
        }
        return index == NONE && oldIndex < config.rounds().size() ? oldIndex : index;
    }

    /** A game may have several rounds with one mark, and then the second of them stays the second. */
    private static int counterpart(
            DigCombatConfig config,
            DigCombatConfig old,
            int oldIndex,
            BiFunction<DigCombatConfig, Integer, Object> markOf) {
        Object mark = markOf.apply(old, oldIndex);
        List<Integer> before = indexesWith(mark, old, markOf);
        List<Integer> after = indexesWith(mark, config, markOf);
        if (after.size() == before.size()) {
            return after.get(before.indexOf(oldIndex));
        }
        // One that stands where a twin of the player's round stood is that twin.
        after.removeIf(index -> index != oldIndex && before.contains(index));
        return after.stream()
                .min(Comparator.comparingInt(index -> Math.abs(index - oldIndex)))
                .orElse(NONE);
    }

    private static List<Integer> indexesWith(
            Object mark, DigCombatConfig config, BiFunction<DigCombatConfig, Integer, Object> markOf) {
        List<Integer> indexes = new ArrayList<>();
        for (int i = 0; i < config.rounds().size(); i++) {
            if (markOf.apply(config, i).equals(mark)) {
                indexes.add(i);
            }
        }
        return indexes;
    }

    /** What is in the field, without the round's labels and figures. */
    private static Object layout(DigCombatConfig config, int index) {
        DigRound round = Rounds.layout(config, index + 1);
        return List.of(
                round.map(),
                round.tunnels(),
                round.enemies(),
                round.objects(),
                round.items(),
                round.gates(),
                round.nest(),
                round.player());
    }
}
