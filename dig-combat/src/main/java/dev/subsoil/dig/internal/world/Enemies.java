package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Roster;
import dev.subsoil.dig.internal.field.Units;
import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The enemies of a world, oldest first, each with its stretch of the world's slots. */
public final class Enemies extends Roster<Enemy> {
    private final World world;

    Enemies(World world, int capacity) {
        super(new Enemy[capacity]);
        this.world = world;
    }

    Enemies(World world, Enemies other) {
        super(copies(other), other.size());
        this.world = world;
    }

    /** It is here and not in the roster, since the JVM copies a body sooner when it knows the exact class. */
    private static Enemy[] copies(Enemies other) {
        Enemy[] copies = new Enemy[other.size()];
        for (int i = 0; i < copies.length; i++) {
            copies[i] = other.get(i).copy();
        }
        return copies;
    }

    @Override
    protected Enemy blank() {
        return new Enemy(world.setup.kinds.get(0));
    }

    /** Adds an enemy that the caller must name and place. */
    public Enemy add(Kind kind) {
        Slots slots = world.setup.slots;
        Enemy enemy = append();
        enemy.copyFrom(new Enemy(kind));
        enemy.index = size() - 1;
        enemy.slotOffset = slots.enemyOffset(enemy.index);
        if (world.values.length < slots.enemyOffset(size())) {
            world.values = Arrays.copyOf(world.values, slots.enemyOffset(2 * size()));
        }
        slots.resetEnemy(world.values, enemy.slotOffset, world.level.index);
        return enemy;
    }

    public void removeIf(Predicate<Enemy> unwanted) {
        Slots slots = world.setup.slots;
        int kept = 0;
        for (int i = 0; i < size(); i++) {
            Enemy enemy = get(i);
            if (!unwanted.test(enemy)) {
                slots.moveEnemy(world.values, enemy.slotOffset, slots.enemyOffset(kept));
                enemy.index = kept;
                enemy.slotOffset = slots.enemyOffset(kept);
                swap(kept++, i);
            }
        }
        resize(kept);
    }

    /** Returns the enemy with a serial, if it is still in play. */
    public @Nullable Enemy inPlay(long serial) {
        for (int i = 0; i < size(); i++) {
            if (get(i).serial == serial) {
                return get(i).inPlay() ? get(i) : null;
            }
        }
        return null;
    }

    /**
     * Returns the first index, from one on, of an enemy in play that met something which moved to one point from another in
     * this step, or -1.
     */
    public int nextMet(int from, int toX, int toY, int fromX, int fromY, int radius) {
        // No enemy in play outruns the top speed, so one test rules most of them out.
        int reach = radius + Units.TOP_SPEED + Math.max(Math.abs(toX - fromX), Math.abs(toY - fromY));
        for (int i = from; i < size(); i++) {
            Enemy enemy = get(i);
            if (Math.max(Math.abs(enemy.x - toX), Math.abs(enemy.y - toY)) <= reach
                    && enemy.met(toX, toY, fromX, fromY, radius)
                    && enemy.inPlay()) {
                return i;
            }
        }
        return -1;
    }

    public int countInPlay() {
        return countInPlay(Integer.MAX_VALUE);
    }

    /** Stops counting once it is past a number. */
    public int countInPlay(int enough) {
        int count = 0;
        for (int i = 0; i < size() && count <= enough; i++) {
            count += get(i).inPlay() ? 1 : 0;
        }
        return count;
    }

    void clear() {
        resize(0);
    }

    void copyFrom(Enemies other) {
        resize(other.size());
        for (int i = 0; i < size(); i++) {
            get(i).copyFrom(other.get(i));
        }
    }
}
