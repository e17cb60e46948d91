package dev.subsoil.examples.dig.check;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.FireDef;
import dev.subsoil.dig.state.EnemyState;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Where a life can begin when the start is not safe. The game then takes the nearest cell that is, which may lie beyond
 * a wall, or nearer to the exit.
 */
final class Restarts {
    /** The cells beyond an enemy's touch that a new life is given. */
    private static final int BREATHING_SPACE = 2;

    /** A player keeps another out of the cells that they overlap. */
    private static final int CELLS_OF_A_PLAYER = 2;

    /** An object that is about to roll makes its own column unsafe, and one on each side. */
    private static final int COLUMNS_OF_AN_OBJECT = 3;

    /**
     * The check's one assumption: objects never make more columns than this wholly unsafe at one moment. Without it, no
     * wall in a cave of boulders could be trusted.
     */
    private static final int MOST_COLUMNS = 6;

    /** The bonus item, the food and the diamond. */
    private static final int PRIZES = 3;

    private final Reach reach;
    private final Stage stage;
    private final Grid grid;
    private final DigCombatConfig config;
    private final BitSet swept;

    /** How far from its home an enemy may be put back. */
    private final int[] movesToClear;

    Restarts(Reach reach) {
        this.reach = reach;
        stage = reach.stage;
        grid = stage.grid;
        config = stage.config;
        swept = reach.swept();
        BitSet clear = grid.where(cell -> stage.open.get(cell) && !swept.get(cell) && !reach.stuck.get(cell));
        movesToClear = grid.movesFrom(clear, Grid.WAYS, cell -> true);
    }

    BitSet cells() {
        BitSet cells = stage.seats.size() > 1 ? besideOthers() : new BitSet();
        stage.starts.stream().forEach(start -> cells.or(afterAllFell(start)));
        return cells;
    }

    /** The search goes straight through walls, and takes earth only when no open cell is safe. */
    private BitSet afterAllFell(int start) {
        int[] nearestFirst = IntStream.range(0, grid.size())
                .filter(reach::isPassable)
                .mapToLong(cell -> (long) grid.moves(start, cell) * grid.size() + cell)
                .sorted()
                .mapToInt(key -> (int) (key % grid.size()))
                .toArray();
        int toOpen = movesToSafety(start, nearestFirst, cell -> stage.open.get(cell) || cell == start);
        int toEarth = toOpen == Grid.FAR ? movesToSafety(start, nearestFirst, cell -> true) : 0;
        return grid.where(
                cell -> reach.isPassable(cell) && grid.moves(start, cell) <= (reach.canOpen(cell) ? toOpen : toEarth));
    }

    /** Returns the distance within which some cells are too many to be unsafe all at once, or {@link Grid#FAR}. */
    private int movesToSafety(int start, int[] nearestFirst, IntPredicate counts) {
        double radius = config.touchRadius() + BREATHING_SPACE;
        long movable = (long) stage.objects.size()
                - reach.stuck.cardinality()
                + (stage.remains().isPresent() ? stage.summoned() : 0);
        long spoiledColumns =
                Math.min(COLUMNS_OF_AN_OBJECT * movable, MOST_COLUMNS) + wanderers() * (2 * (long) radius + 2);
        long spoiledCells = wanderers() * cellsWithin(radius);
        BitSet columns = new BitSet();
        for (int cell : nearestFirst) {
            if (counts.test(cell) && stage.enemies.stream().noneMatch(enemy -> threatensFromHome(enemy, cell))) {
                columns.set(cell % grid.cols());
                spoiledCells -= swept.get(cell) ? 0 : 1;
                if (spoiledCells < 0 || columns.cardinality() > spoiledColumns) {
                    return grid.moves(start, cell);
                }
            }
        }
        return Grid.FAR;
    }

    /** Returns how many enemies a death leaves wherever they are. The first edition calls no latecomer back. */
    private long wanderers() {
        if (!config.resetOnDeath()) {
            return (long) stage.enemies.size() + stage.latecomers();
        }
        return config.rules() == 1 ? stage.latecomers() : 0;
    }

    private boolean threatensFromHome(EnemyState enemy, int cell) {
        int home = grid.cell(enemy.home());
        double radius = config.touchRadius() + (swept.get(home) ? movesToClear[home] + BREATHING_SPACE : 0);
        int across = cell % grid.cols() - enemy.home().x();
        int down = cell / grid.cols() - enemy.home().y();
        return config.resetOnDeath() && Math.sqrt(across * across + down * down) <= radius + 0.001;
    }

    /** The search stops at walls but not at objects, and passes only cells that something makes unsafe. */
    private BitSet besideOthers() {
        double flame = config.enemies().values().stream()
                .flatMap(kind -> kind.fire().stream())
                .mapToDouble(FireDef::range)
                .max()
                .orElse(0);
        long aroundOne = cellsWithin(config.touchRadius() + BREATHING_SPACE);
        double spoiled = (stage.seats.size() - 1) * (config.versus() ? aroundOne : CELLS_OF_A_PLAYER)
                + (stage.enemies.size() + stage.latecomers()) * (aroundOne + 4 * Math.ceil(flame))
                + PRIZES;
        BitSet objects = (BitSet) swept.clone();
        objects.or(reach.stuck);
        int[] belowObjects = grid.movesFrom(objects, List.of(Direction.DOWN), cell -> true);
        BitSet unsafe = grid.where(cell -> belowObjects[cell] <= 1);
        stage.pickups.forEach(pickup -> unsafe.set(pickup.cell()));
        Paths paths = new Paths(
                grid, stage.starts, (from, to) -> reach.walls.get(to) ? Paths.BLOCKED : unsafe.get(from) ? 0 : 1);
        return grid.where(cell -> paths.cost(cell) <= spoiled && reach.isPassable(cell));
    }

    /** Returns no fewer than the centres within a radius of a body, which may be between two of them. */
    private static long cellsWithin(double radius) {
        long side = 2 * (long) radius + 1;
        return side * (side + 1);
    }
}
