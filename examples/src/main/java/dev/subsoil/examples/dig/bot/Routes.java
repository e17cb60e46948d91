package dev.subsoil.examples.dig.bot;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.config.ClearCondition;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.ItemKindDef;
import dev.subsoil.dig.field.Excavation;
import dev.subsoil.dig.field.LooseObject;
import dev.subsoil.dig.field.Terrain;
import dev.subsoil.dig.state.BallPhase;
import dev.subsoil.dig.state.BallState;
import dev.subsoil.dig.state.DigState;
import dev.subsoil.dig.state.EnemyPhase;
import dev.subsoil.dig.state.SeatState;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.PriorityQueue;
import org.jspecify.annotations.Nullable;

/** The cost of the way from each cell to the nearest thing worth going to. Tunnel is cheaper than earth. */
final class Routes {
    private static final int TUNNEL_COST = 10;
    private static final int EARTH_COST = 13;
    private static final int HARDEST_COST = 400;
    private static final int UNDER_OBJECT_COST = 40;
    private static final int UNREACHABLE = 100_000;
    private static final int HURRY_SECONDS = 30;
    private static final Direction[] DIRECTIONS = Direction.values();

    private record Reached(int cost, Cell cell) {}

    private final Excavation field;
    private final int[] costs;
    private final @Nullable Direction[] ways;
    private final DigCombatConfig config;
    private final Map<Cell, DigObjectKind> objects = new HashMap<>();
    private final PriorityQueue<Reached> frontier =
            new PriorityQueue<>(Comparator.comparingInt(Reached::cost).thenComparing(Reached::cell));

    /** A push cannot be taken back, so routes lead through objects only when there is no other. */
    private boolean pushes;

    Routes(DigCombat game, DigState state, SeatState player) {
        field = game.field();
        costs = new int[field.cols() * field.rows()];
        ways = new Direction[costs.length];
        config = game.config();
        for (LooseObject object : field.objects()) {
            DigObjectKind kind = Objects.requireNonNull(config.objectKinds().get(object.kind()));
            objects.put(nearest(object.x(), object.y()), kind);
        }
        search(game, state, player);
        if (costs[index(player.x(), player.y())] == UNREACHABLE
                && config.player().pushes()) {
            pushes = true;
            search(game, state, player);
        }
    }

    private void search(DigCombat game, DigState state, SeatState player) {
        Arrays.fill(costs, UNREACHABLE);
        Arrays.fill(ways, null);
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
        field.items().forEach(item -> addItem(item.kind(), item.at(), game, state));
        objects.forEach((cell, kind) -> kind.item().ifPresent(item -> addItem(item, cell, game, state)));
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

    private void addItem(String item, Cell cell, DigCombat game, DigState state) {
        ItemKindDef kind = config.itemKinds().get(item);
        if (kind == null || kind.stillNeeds(state.collected()) == 0) {
            reach(cell, kind == null || !isLoot(item, game, state) ? 0 : lootCost(state), null);
        }
    }

    /** Returns whether an item brings the end of the round no nearer: it is no exit and no key, and opens no gate. */
    private boolean isLoot(String item, DigCombat game, DigState state) {
        Map<String, ItemKindDef> kinds = config.itemKinds();
        return !Objects.requireNonNull(kinds.get(item)).clears()
                && kinds.entrySet().stream()
                        .noneMatch(kind -> waitsFor(item, kind.getKey(), kind.getValue(), game, state))
                && game.roundDef().gates().stream()
                        .noneMatch(gate -> gate.item().equals(item));
    }

    /** What is over a quota is loot, and so is what only another round's quota asks for. */
    private static boolean waitsFor(String key, String item, ItemKindDef kind, DigCombat game, DigState state) {
        return kind.requires().equals(Optional.of(key))
                && (kind.requiresCount() == 1
                        || (kind.stillNeeds(state.collected()) > 0
                                && game.roundDef().items().stream()
                                        .anyMatch(laid -> laid.kind().equals(item))));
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
        int digging = (int) Math.min(HARDEST_COST, EARTH_COST * config.player().digFactor() / field.digFactor(cell));
        int undermining = objects.containsKey(cell.neighbor(Direction.UP)) ? UNDER_OBJECT_COST : 0;
        for (Direction out : DIRECTIONS) {
            if (!isSolid(cell) || givesWay(cell, out.opposite())) {
                int cost = field.isJoined(cell, out)
                        ? TUNNEL_COST
                        : field.earthKind(cell).isEmpty() ? EARTH_COST : digging;
                reach(cell.neighbor(out), reached.cost() + cost + undermining, out.opposite());
            }
        }
    }

    private void reach(Cell cell, int cost, @Nullable Direction way) {
        int index = index(cell.x(), cell.y());
        if (isGround(cell) && cost < costs[index] && (!isSolid(cell) || pushes)) {
            costs[index] = cost;
            ways[index] = way;
            frontier.add(new Reached(cost, cell));
        }
    }

    private boolean givesWay(Cell cell, Direction way) {
        DigObjectKind kind = Objects.requireNonNull(objects.get(cell));
        Cell beyond = cell.neighbor(way);
        return way.isHorizontal()
                && kind.pushable()
                && isGround(beyond)
                && !objects.containsKey(beyond)
                && (kind.pushesThroughEarth() || field.terrain(beyond) != Terrain.EARTH);
    }

    private boolean isSolid(Cell cell) {
        DigObjectKind kind = objects.get(cell);
        return kind != null && kind.item().isEmpty();
    }

    private boolean isGround(Cell cell) {
        boolean inside = cell.x() >= 0 && cell.y() >= 0 && cell.x() < field.cols() && cell.y() < field.rows();
        return inside && field.terrain(cell) != Terrain.BEDROCK;
    }

    private int index(double x, double y) {
        return (int) Math.round(y) * field.cols() + (int) Math.round(x);
    }

    private static Cell nearest(double x, double y) {
        return Cell.of((int) Math.round(x), (int) Math.round(y));
    }
}
