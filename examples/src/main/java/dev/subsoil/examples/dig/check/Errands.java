package dev.subsoil.examples.dig.check;

import dev.subsoil.examples.dig.check.Stage.Pickup;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Says what keeps the players from a thing, and follows the chain of keys and gates to its cause. */
final class Errands {
    private final Stage stage;
    private final Reach reach;
    private final @Nullable Clock clock;
    private final Map<Integer, String> shutGates = new HashMap<>();
    private @Nullable Paths breakIns;

    Errands(Reach reach, @Nullable Clock clock) {
        this.stage = reach.stage;
        this.reach = reach;
        this.clock = clock;
        stage.gates.forEach(
                (key, gates) -> gates.stream().filter(reach.walls::get).forEach(gate -> shutGates.put(gate, key)));
    }

    /** Explains a thing that cannot be taken. */
    String whyNot(Pickup pickup) {
        return whyNot(pickup, new HashSet<>());
    }

    /** Explains a cell that cannot be got to, given the name of what is in it. */
    String whyNot(String thing, int cell) {
        return whatBars(thing, "", cell, new HashSet<>());
    }

    private String whyNot(Pickup pickup, Set<String> explained) {
        String name = stage.name(pickup);
        explained.add(pickup.kind());
        if (!reach.cells.get(pickup.cell())) {
            return whatBars(name, pickup.kind(), pickup.cell(), explained);
        } else if (clock != null && !clock.allows(pickup)) {
            return clock.whyNot(pickup);
        }
        String key = stage.itemKind(pickup.kind()).requires().orElseThrow();
        int quota = stage.quota(pickup.kind());
        return name + " needs " + (quota == 1 ? "" : quota + " of ") + "\"" + key + "\""
                + shortage(key, quota, explained);
    }

    private String whatBars(String thing, String kind, int cell, Set<String> explained) {
        Optional<Integer> barrier =
                breakIns().to(cell).stream().filter(on -> !reach.isPassable(on)).findFirst();
        if (barrier.isEmpty()) {
            return "bedrock seals off " + thing;
        }
        int at = barrier.get();
        String key = shutGates.get(at);
        if (key == null) {
            return Stage.name("object", String.valueOf(stage.objects.get(at)), stage.grid.at(at))
                    + " cannot be moved, and blocks the way to " + thing;
        } else if (key.equals(kind)) {
            return thing + " is behind its own gate at " + stage.grid.at(at);
        }
        return thing + " is behind the gate at " + stage.grid.at(at) + ", which needs \"" + key + "\""
                + shortage(key, 1, explained);
    }

    private String shortage(String kind, int quota, Set<String> explained) {
        List<Pickup> all = new ArrayList<>(stage.pickups);
        all.removeIf(pickup -> !pickup.kind().equals(kind));
        if (all.size() < quota) {
            return ", but the round has " + (all.isEmpty() ? "none" : "only " + all.size());
        } else if (explained.contains(kind)) {
            return ", so each waits for the other";
        }
        int taken = reach.counts.getOrDefault(kind, 0);
        all.removeAll(reach.taken);
        return (quota == 1 ? ", and " : ", but only " + taken + " can be taken: ") + whyNot(nearest(all), explained);
    }

    /** Returns the one of some things that has the fewest barriers before it. */
    Pickup nearest(List<Pickup> pickups) {
        return pickups.stream()
                .min(Comparator.comparingDouble(pickup -> breakIns().cost(pickup.cell())))
                .orElseThrow();
    }

    /** Returns the ways that pass the fewest shut gates and stuck objects. */
    private Paths breakIns() {
        if (breakIns == null) {
            breakIns = new Paths(stage.grid, reach.origins, (from, to) -> {
                boolean solid = reach.walls.get(to) && !shutGates.containsKey(to);
                return solid ? Paths.BLOCKED : reach.isPassable(to) ? 0 : 1;
            });
        }
        return breakIns;
    }
}
