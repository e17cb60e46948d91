package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.save.Choices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Hands out the places in which features keep their state. A world holds all of them in one array, so it copies,
 * rewinds and resets them with no help from the feature. All slots are taken before the first world is made.
 */
public final class Slots {
    /** When a slot goes back to its first value. */
    public enum Span {
        GAME,
        ROUND,
        /** Whenever the player is put in place: after a death, and in a new round. */
        LIFE
    }

    private final List<Span> spans = new ArrayList<>();
    private int[] firstValues = new int[0];
    private int[] firstEnemyValues = new int[0];
    private final List<Object> firstObjects = new ArrayList<>();

    public Slot of(Span span) {
        return of(span, 0);
    }

    public Slot of(Span span, int first) {
        spans.add(span);
        firstValues = plus(firstValues, first);
        return new Slot(spans.size() - 1);
    }

    public <E extends Enum<E>> ChoiceSlot<E> of(Span span, Choices<E> choices, E first) {
        return new ChoiceSlot<>(of(span, first.ordinal()).index(), choices);
    }

    public LongSlot ofLong(Span span) {
        return ofLong(span, 0);
    }

    public LongSlot ofLong(Span span, long first) {
        LongSlot slot = new LongSlot(of(span, (int) first).index());
        of(span, (int) (first >> 32));
        return slot;
    }

    public LongEnemySlot ofEnemyLong(long first) {
        LongEnemySlot slot = new LongEnemySlot(ofEnemy((int) first).index());
        ofEnemy((int) (first >> 32));
        return slot;
    }

    public EnemySlot ofEnemy() {
        return ofEnemy(0);
    }

    public EnemySlot ofEnemy(int first) {
        firstEnemyValues = plus(firstEnemyValues, first);
        return new EnemySlot(firstEnemyValues.length - 1);
    }

    /** Returns a place for an immutable value, which lasts for a round. */
    public <T> ObjectSlot<T> ofObject(T first) {
        firstObjects.add(first);
        return new ObjectSlot<>(firstObjects.size() - 1);
    }

    /** Returns where the slots of the enemy at an index begin. */
    int enemyOffset(int index) {
        return firstValues.length + index * firstEnemyValues.length;
    }

    int[] newValues(int enemies) {
        return Arrays.copyOf(firstValues, enemyOffset(enemies));
    }

    Object[] newObjects() {
        return firstObjects.toArray();
    }

    void reset(int[] values, Span span) {
        for (int i = 0; i < spans.size(); i++) {
            if (spans.get(i) == span) {
                values[i] = firstValues[i];
            }
        }
    }

    void resetEnemy(int[] values, int offset) {
        System.arraycopy(firstEnemyValues, 0, values, offset, firstEnemyValues.length);
    }

    void moveEnemy(int[] values, int from, int to) {
        System.arraycopy(values, from, values, to, firstEnemyValues.length);
    }

    private static int[] plus(int[] values, int last) {
        int[] longer = Arrays.copyOf(values, values.length + 1);
        longer[values.length] = last;
        return longer;
    }
}
