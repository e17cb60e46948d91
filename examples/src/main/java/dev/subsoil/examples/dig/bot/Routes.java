package dev.subsoil.examples.dig.bot;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.Item;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.BallState;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.SeatState;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The cost of the way from each cell to the nearest thing worth going to. Tunnel is cheaper than earth. */
final class Routes {
    private static final int TUNNEL_COST = 10;
    private static final int EARTH_COST = 13;
    private static final int UNDER_OBJECT_COST = 40;
    private static final int UNREACHABLE = 100_000;
    private static final int HURRY_SECONDS = 30;
    private static final Direction[] DIRECTIONS = Direction.values();

    private record Reached(int cost, Cell cell) {}

    private final Excavation field;
    private final int[] costs;
    private final @Nullable Direction[] ways;
    private final Set<Cell> objects = new HashSet<>();
    private final PriorityQueue<Reached> frontier =
            new PriorityQueue<>(Comparator.comparingInt(Reached::cost).thenComparing(Reached::cell));

    Routes(DigCombat game, DigState state, SeatState player) {
        field = game.field();
        costs = new int[field.cols() * field.rows()];
        ways = new Direction[costs.length];
        Arrays.fill(costs, UNREACHABLE);
        field.objects().forEach(object -> objects.add(nearest(object.x(), object.y())));
        addGoals(game, state, player);
        while (!frontier.isEmpty()) {
            spread(frontier.remove());
        }
    }

    int costFrom(double x, double y) {
        return costs[index(x, y)] % UNREACHABLE;
    }

    /** Returns the way to go from a position: null at a goal, and where none can be reached. */
    @Nullable
    Direction wayFrom(double x, double y) {
        int index = index(x, y);
        if (costs[index] == UNREACHABLE || ways[index] != null) {
            return ways[index];
        }
        double offX = Math.round(x) - x;
        double offY = Math.round(y) - y;
        return Math.abs(offX + offY) < 0.1 ? null : Instinct.towards(offX, offY);
    }

    private void addGoals(DigCombat game, DigState state, SeatState player) {
        for (Item item : field.items()) {
            ItemKindDef kind = game.config().itemKinds().get(item.kind());
            if (kind == null
                    || kind.requires().map(state.collected()::containsKey).orElse(true)) {
                reach(item.at(), kind == null || !isLoot(item.kind(), game) ? 0 : lootCost(state), null);
            }
        }
        BallPhase ball = player.ball().map(BallState::phase).orElse(null);
        if (ball == BallPhase.FLYING) {
            BallState loose = player.ball().orElseThrow();
            reach(nearest(loose.x(), loose.y()), 3 * TUNNEL_COST, null);
        }
        if (!isWonOnlyByExit(game) && (player.harpoon().isPresent() || ball == BallPhase.HELD)) {
            for (int i = 0; i < game.enemyCount(); i++) {
                if (Instinct.isAlive(game.enemyPhase(i))) {
                    int reluctance = game.enemyPhase(i) == EnemyPhase.GHOST || ball != null ? 4 : 1;
                    reach(nearest(game.enemyX(i), game.enemyY(i)), reluctance * TUNNEL_COST, null);
                }
            }
        }
    }

    /** Returns whether an item brings the end of the round no nearer: it is no exit and no key, and opens no gate. */
    private static boolean isLoot(String item, DigCombat game) {
        Map<String, ItemKindDef> kinds = game.config().itemKinds();
        return !Objects.requireNonNull(kinds.get(item)).clears()
                && kinds.values().stream().noneMatch(kind -> kind.requires().equals(Optional.of(item)))
                && game.roundDef().gates().stream()
                        .noneMatch(gate -> gate.item().equals(item));
    }

    /** Loot counts as farther off than it is, and the more so as the clock runs down. */
    private static int lootCost(DigState state) {
        return state.timeLeft().filter(left -> left < HURRY_SECONDS).isPresent() ? UNREACHABLE / 2 : 2 * TUNNEL_COST;
    }

    private static boolean isWonOnlyByExit(DigCombat game) {
        List<ClearCondition> own = game.roundDef().clearWhen();
        return (own.isEmpty() ? game.config().clearWhen() : own).equals(List.of(ClearCondition.EXIT));
    }

    private void spread(Reached reached) {
        Cell cell = reached.cell();
        if (reached.cost() > costs[index(cell.x(), cell.y())]) {
            return;
        }
        for (Direction out : DIRECTIONS) {
            int cost = field.isJoined(cell, out) ? TUNNEL_COST : EARTH_COST;
            boolean undermines = objects.contains(cell.neighbor(Direction.UP));
            reach(cell.neighbor(out), reached.cost() + cost + (undermines ? UNDER_OBJECT_COST : 0), out.opposite());
        }
    }

    private void reach(Cell cell, int cost, @Nullable Direction way) {
        boolean inside = cell.x() >= 0 && cell.y() >= 0 && cell.x() < field.cols() && cell.y() < field.rows();
        int index = index(cell.x(), cell.y());
        if (inside && cost < costs[index] && field.terrain(cell) != Terrain.BEDROCK && !objects.contains(cell)) {
            costs[index] = cost;
            ways[index] = way;
            frontier.add(new Reached(cost, cell));
        }
    }

    private int index(double x, double y) {
        return (int) Math.round(y) * field.cols() + (int) Math.round(x);
    }

    private static Cell nearest(double x, double y) {
        return Cell.of((int) Math.round(x), (int) Math.round(y));
    }
}
