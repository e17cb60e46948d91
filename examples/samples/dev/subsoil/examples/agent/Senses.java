package dev.subsoil.examples.agent;

import dev.subsoil.core.Direction;
import dev.subsoil.dig.DigCombat;
import dev.subsoil.dig.state.EnemyPhase;
import java.util.Arrays;
import java.util.List;

/** Describes what lies in one direction from the player as a few numbers, without allocating. */
final class Senses {
    private static final List<String> PLANES = List.of("earth", "bedrock", "objects", "flames", "items");
    private static final int CELLS_AHEAD = 2;
    private static final double IN_LINE_CELLS = 0.5;
    private static final int SIGHT_CELLS = 4;

    // Where each sense stands, after those of the planes.
    private static final int ALWAYS = PLANES.size() * CELLS_AHEAD;
    private static final int FACING = ALWAYS + 1;
    private static final int FACING_AWAY = ALWAYS + 2;
    private static final int WALL = ALWAYS + 3;
    private static final int NEAREST_ITEM = ALWAYS + 4;
    private static final int NEAREST_ENEMY = ALWAYS + 5;
    private static final int CLOSE_ENEMIES = ALWAYS + 6;
    private static final int INFLATED_IN_LINE = ALWAYS + 7;
    private static final int ENEMY_IN_LINE = ALWAYS + 8;

    static final int COUNT = ENEMY_IN_LINE + SIGHT_CELLS;

    private final DigCombat game;
    private final int cols;
    private final int rows;
    private final int[] planesAhead;
    private final int items;
    private final int wallsRight;
    private final int wallsDown;
    private final byte[] observation;
    private final double[] senses = new double[COUNT];
    private int col;
    private int row;
    private int itemDx;
    private int itemDy;

    /** Makes the senses for a game whose rounds are all of one size. */
    Senses(DigCombat game) {
        List<String> names = game.observationPlanes();
        this.game = game;
        cols = game.field().cols();
        rows = game.field().rows();
        planesAhead = PLANES.stream().mapToInt(names::indexOf).toArray();
        items = names.indexOf("items");
        wallsRight = names.indexOf("wall-right");
        wallsDown = names.indexOf("wall-down");
        observation = new byte[game.observationSize()];
    }

    /** Takes in the present moment. */
    void look() {
        game.observe(observation, 0);
        col = (int) Math.round(game.playerX());
        row = (int) Math.round(game.playerY());
        findNearestItem();
    }

    /** Returns the senses for a direction, in an array that the next call uses again. */
    double[] towards(Direction way) {
        Arrays.fill(senses, 0);
        for (int plane = 0; plane < planesAhead.length; plane++) {
            for (int cells = 1; cells <= CELLS_AHEAD; cells++) {
                senses[plane * CELLS_AHEAD + cells - 1] =
                        at(planesAhead[plane], col + way.dx() * cells, row + way.dy() * cells);
            }
        }
        senses[ALWAYS] = 1;
        senses[FACING] = game.playerDirection() == way ? 1 : 0;
        senses[FACING_AWAY] = game.playerDirection() == way.opposite() ? 1 : 0;
        // A wall belongs to the cell on its left, or above it.
        senses[WALL] = at(
                way.isHorizontal() ? wallsRight : wallsDown, col + Math.min(way.dx(), 0), row + Math.min(way.dy(), 0));
        senses[NEAREST_ITEM] = share(way, itemDx, itemDy);
        senseEnemies(way);
        return senses;
    }

    private void findNearestItem() {
        int nearest = Integer.MAX_VALUE;
        itemDx = 0;
        itemDy = 0;
        for (int y = 0; y < rows; y++) {
            for (int x = 0; x < cols; x++) {
                if (at(items, x, y) == 1 && Math.abs(x - col) + Math.abs(y - row) < nearest) {
                    itemDx = x - col;
                    itemDy = y - row;
                    nearest = Math.abs(itemDx) + Math.abs(itemDy);
                }
            }
        }
    }

    /** The planes round a body to a cell, and aiming needs more, so enemies come from the readers. */
    private void senseEnemies(Direction way) {
        double nearest = Double.MAX_VALUE;
        for (int i = 0; i < game.enemyCount(); i++) {
            EnemyPhase phase = game.enemyPhase(i);
            if (isGone(phase)) {
                continue;
            }
            double dx = game.enemyX(i) - game.playerX();
            double dy = game.enemyY(i) - game.playerY();
            double distance = Math.abs(dx) + Math.abs(dy);
            double ahead = dx * way.dx() + dy * way.dy();
            if (distance < nearest) {
                nearest = distance;
                senses[NEAREST_ENEMY] = share(way, dx, dy);
            }
            senses[CLOSE_ENEMIES] += share(way, dx, dy) * Math.max(0, 2 - distance / 2);
            if (ahead > 0 && ahead < SIGHT_CELLS && distance - ahead < IN_LINE_CELLS) {
                senses[phase == EnemyPhase.INFLATED ? INFLATED_IN_LINE : ENEMY_IN_LINE + (int) ahead] = 1;
            }
        }
    }

    /** Outside the field every plane is 1, so the edge is shunned as bedrock is. */
    private int at(int plane, int x, int y) {
        return x < 0 || x >= cols || y < 0 || y >= rows ? 1 : observation[(plane * rows + y) * cols + x];
    }

    /** Returns how much of an offset lies in a direction, from -1 to 1. */
    private static double share(Direction way, double dx, double dy) {
        return dx == 0 && dy == 0 ? 0 : (dx * way.dx() + dy * way.dy()) / (Math.abs(dx) + Math.abs(dy));
    }

    private static boolean isGone(EnemyPhase phase) {
        return phase == EnemyPhase.POPPED
                || phase == EnemyPhase.CRUSHED
                || phase == EnemyPhase.KILLED
                || phase == EnemyPhase.ESCAPED;
    }
}
