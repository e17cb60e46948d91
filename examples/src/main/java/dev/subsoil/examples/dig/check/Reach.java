package dev.subsoil.examples.dig.check;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.DigObjectKind;
import dev.subsoil.dig.config.EnemyKindDef;
import dev.subsoil.examples.dig.check.Stage.Pickup;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/**
 * All that the players could ever get to, take, open and move. Nothing kills them here, and an object that can move at
 * all is out of the way for good.
 */
final class Reach {
    final Stage stage;

    /** Whether a life may begin wherever the game could put it, and not only where play does. */
    final boolean withRestarts;

    /** The cells in which a life can begin. */
    final BitSet origins = new BitSet();

    final BitSet cells = new BitSet();

    /** The bedrock, and the gates that stay shut. */
    final BitSet walls;

    /** The cells of the objects that never move. */
    final BitSet stuck = new BitSet();

    final Set<Pickup> taken = new HashSet<>();
    final Map<String, Integer> counts = new HashMap<>();

    private final Grid grid;
    private final boolean enemiesPush;
    private final boolean enemiesEat;
    private final boolean enemiesOpenEarth;
    private final Deque<Integer> changed = new ArrayDeque<>();
    private final List<Pickup> untaken;
    private final BitSet swept = new BitSet();

    /** Works it out, given which things can be got to before the clock runs out. */
    Reach(Stage stage, boolean withRestarts, Predicate<Pickup> inTime) {
        this.stage = stage;
        this.withRestarts = withRestarts;
        grid = stage.grid;
        walls = (BitSet) stage.bedrock.clone();
        enemiesPush = stage.anyCreature(EnemyKindDef::pushes);
        enemiesEat = stage.anyCreature(EnemyKindDef::eatsObjects);
        // A monster that comes out hollows its cell, and that can be any cell if its own is taken.
        enemiesOpenEarth = enemiesPush || stage.anyCreature(EnemyKindDef::digs) || stage.latecomers() > 0;
        untaken = new ArrayList<>(stage.pickups.stream().filter(inTime).toList());
        stage.objects.keySet().forEach(stuck::set);
        changed.addAll(stage.objects.keySet());
        stage.seats.forEach(origins::set);
        for (boolean grew = true; grew; ) {
            origins.stream().forEach(this::enter);
            do {
                while (!changed.isEmpty()) {
                    lookAround(changed.remove());
                }
            } while (takeItems());
            swept.or(sweep());
            if (withRestarts) {
                origins.or(new Restarts(this).cells());
            }
            grew = origins.stream().anyMatch(origin -> !cells.get(origin) && isPassable(origin));
        }
    }

    boolean isPassable(int cell) {
        return cell != Grid.OUTSIDE && !walls.get(cell) && !stuck.get(cell);
    }

    /** Returns whether a cell can ever be open, with no object in it. */
    boolean canOpen(int cell) {
        return isPassable(cell)
                && (enemiesOpenEarth
                        || cells.get(cell)
                        || stage.open.get(cell)
                        || stage.bedrock.get(cell)
                        || stage.objects.containsKey(cell));
    }

    /** Returns the cells that a moving object can ever be in. */
    BitSet swept() {
        return (BitSet) swept.clone();
    }

    private BitSet sweep() {
        if (stage.remains().isPresent()) {
            return grid.where(this::isPassable);
        }
        BitSet falling = new BitSet();
        BitSet sliding = new BitSet();
        for (int cell : stage.objects.keySet()) {
            falling.set(cell, !stuck.get(cell));
            sliding.set(cell, !stuck.get(cell) && canSlide(stage.objectKind(cell)));
        }
        BitSet covered = grid.spread(falling, List.of(Direction.DOWN), this::isPassable);
        covered.or(grid.spread(sliding, List.of(Direction.DOWN, Direction.LEFT, Direction.RIGHT), this::isPassable));
        return covered;
    }

    /** Returns the cells that an object can fall out of or into. */
    BitSet falls() {
        return grid.where(cell -> swept.get(cell)
                && (swept.get(cell + grid.cols()) || (cell >= grid.cols() && swept.get(cell - grid.cols()))));
    }

    private boolean canSlide(DigObjectKind kind) {
        return kind.rolls()
                || (kind.pushable() && (enemiesPush || stage.config.player().pushes()));
    }

    private void enter(int cell) {
        if (isPassable(cell) && !cells.get(cell)) {
            cells.set(cell);
            changed.add(cell);
        }
    }

    /** A change in a cell matters only to that cell and the eight around it. */
    private void lookAround(int cell) {
        for (Direction way : Grid.WAYS) {
            if (cells.get(cell)) {
                enter(grid.next(cell, way));
            } else if (isReached(grid.next(cell, way))) {
                enter(cell);
            }
        }
        for (int around = 0; around < 9; around++) {
            int near = grid.cell(cell % grid.cols() + around % 3 - 1, cell / grid.cols() + around / 3 - 1);
            if (near != Grid.OUTSIDE && stuck.get(near) && canMove(near)) {
                stuck.clear(near);
                changed.add(near);
            }
        }
    }

    private boolean canMove(int object) {
        return enemiesEat
                || canOpen(grid.next(object, Direction.DOWN))
                || Grid.SIDEWAYS.stream().anyMatch(way -> canBePushed(object, way) || canRoll(object, way))
                || (stage.holdsLooseItem(object)
                        && Grid.WAYS.stream().anyMatch(way -> isReached(grid.next(object, way))));
    }

    private boolean isReached(int cell) {
        return cell != Grid.OUTSIDE && cells.get(cell);
    }

    /** One that rests on an object which can move has been found to fall. */
    private boolean canRoll(int object, Direction way) {
        int side = grid.next(object, way);
        return stage.objectKind(object).rolls()
                && stuck.get(object + grid.cols())
                && canOpen(side)
                && canOpen(grid.next(side, Direction.DOWN));
    }

    private boolean canBePushed(int object, Direction way) {
        int behind = grid.next(object, way.opposite());
        int ahead = grid.next(object, way);
        DigObjectKind kind = stage.objectKind(object);
        return kind.pushable()
                && (kind.pushesThroughEarth() ? isPassable(ahead) : canOpen(ahead))
                && isPassable(behind)
                && (enemiesPush || (stage.config.player().pushes() && cells.get(behind)));
    }

    /** Returns whether there was anything new to take. */
    private boolean takeItems() {
        int before = untaken.size();
        for (Iterator<Pickup> rest = untaken.iterator(); rest.hasNext(); ) {
            Pickup pickup = rest.next();
            if (cells.get(pickup.cell()) && stage.isUnlocked(pickup.kind(), counts)) {
                rest.remove();
                taken.add(pickup);
                count(pickup.kind());
            }
        }
        return untaken.size() < before;
    }

    private void count(String kind) {
        if (counts.merge(kind, 1, Integer::sum) == 1) {
            for (int gate : stage.gates.getOrDefault(kind, List.of())) {
                walls.clear(gate);
                changed.add(gate);
            }
        }
    }
}
