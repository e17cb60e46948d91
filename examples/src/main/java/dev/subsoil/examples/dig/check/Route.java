package dev.subsoil.examples.dig.check;

import dev.subsoil.core.Cell;
import dev.subsoil.examples.dig.check.Stage.Pickup;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * Sketches a way to the exit: straight there if it is open, and otherwise to the nearest key that is still wanted. It
 * takes no notice of enemies, and goes through an object that can move only to save a long way round.
 */
final class Route {
    private static final double TOLL_OF_EARTH = 1.1;
    private static final double TOLL_OF_AN_OBJECT = 30;

    private final Stage stage;
    private final Reach reach;
    private final BitSet walls;
    private final BitSet walked = new BitSet();
    private final List<Pickup> left;
    private final Map<String, Integer> taken = new HashMap<>();
    private final Map<String, Integer> wanted = new HashMap<>();

    /** Where each seat has got to. */
    private final List<Integer> seats;

    private Route(Reach reach) {
        this.stage = reach.stage;
        this.reach = reach;
        walls = (BitSet) stage.bedrock.clone();
        left = new ArrayList<>(stage.pickups);
        left.retainAll(reach.taken);
        seats = new ArrayList<>(stage.seats);
        stage.exits().forEach(exit -> wantKeyOf(exit.kind()));
        for (String key : stage.gates.keySet()) {
            wanted.merge(key, 1, Math::max);
            wantKeyOf(key);
        }
    }

    /** Returns the legs of the way, each from where a seat stands to a thing that it takes; none if there is no way. */
    static List<List<Cell>> of(Reach reach) {
        return new Route(reach).legs();
    }

    private void wantKeyOf(String kind) {
        String key = stage.itemKind(kind).requires().orElse(null);
        if (key != null && wanted.getOrDefault(key, 0) < stage.quota(kind)) {
            wanted.put(key, stage.quota(kind));
            wantKeyOf(key);
        }
    }

    private List<List<Cell>> legs() {
        List<List<Cell>> legs = new ArrayList<>();
        while (taken.keySet().stream().noneMatch(stage::isExit)) {
            List<Integer> leg = toNearest(stage::isExit);
            if (leg.isEmpty()) {
                leg = toNearest(kind -> taken.getOrDefault(kind, 0) < wanted.getOrDefault(kind, 0));
            }
            if (leg.isEmpty()) {
                return List.of();
            }
            walk(leg);
            legs.add(leg.stream().map(stage.grid::at).toList());
        }
        return legs;
    }

    private List<Integer> toNearest(Predicate<String> kinds) {
        BitSet goals = new BitSet();
        left.stream()
                .filter(pickup -> kinds.test(pickup.kind()) && stage.isUnlocked(pickup.kind(), taken))
                .forEach(pickup -> goals.set(pickup.cell()));
        BitSet origins = new BitSet();
        seats.forEach(origins::set);
        return goals.isEmpty() ? List.of() : new Paths(stage.grid, origins, this::toll, goals::get).toGoal();
    }

    private double toll(int from, int to) {
        if (walls.get(to) || reach.stuck.get(to)) {
            return Paths.BLOCKED;
        } else if (walked.get(to)) {
            return 1;
        }
        boolean blocked = stage.objects.containsKey(to) && !stage.holdsLooseItem(to);
        double digFactor = stage.game.field().digFactor(stage.grid.at(to));
        return blocked ? TOLL_OF_AN_OBJECT : stage.open.get(to) ? 1 : TOLL_OF_EARTH / Math.min(1, digFactor);
    }

    private void walk(List<Integer> leg) {
        leg.forEach(walked::set);
        int end = leg.get(leg.size() - 1);
        seats.set(seats.indexOf(leg.get(0)), end);
        for (Pickup pickup : List.copyOf(left)) {
            if (pickup.cell() == end && stage.isUnlocked(pickup.kind(), taken)) {
                left.remove(pickup);
                taken.merge(pickup.kind(), 1, Integer::sum);
                stage.gates.getOrDefault(pickup.kind(), List.of()).forEach(walls::clear);
            }
        }
    }
}
