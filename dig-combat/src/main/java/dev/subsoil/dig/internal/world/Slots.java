package dev.subsoil.dig.internal.world;

import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.save.Choices;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Hands out the places in which features keep their state. A world holds all of them in one array, so it copies,
 * rewinds and resets them with no help from the feature. All slots are taken before the first world is made.
 */
public final class Slots {
    /** When a slot goes back to its first value. */
    public enum Span {
        GAME,
        ROUND,
        /** Whenever everybody is put in place: in a new round, and after a death that left nobody standing. */
        ATTEMPT,
        /** For a slot of each seat: whenever that player leaves the field or is put in place. */
        LIFE
    }

    private static final int SHARED = -1;
    private static final int SPANS = Span.values().length;

    private final int seats;
    /** The places that are reset together: those of each span, and then those of each seat's life. */
    private final int[][] groups = new int[SPANS + Limits.SEATS][0];

    private int[] firstValues = new int[0];
    private int[] firstEnemyValues = new int[0];
    private final List<Object> firstObjects = new ArrayList<>();
    /** The first values of the layouts in which some are not the usual ones, by the index of each. */
    private final List<Map<Integer, Integer>> ownFirsts = new ArrayList<>();

    final List<TableSlot> tables = new ArrayList<>();
    int bodyLists;

    Slots(int seats) {
        this.seats = seats;
    }

    public Slot of(Span span) {
        return of(span, 0);
    }

    public Slot of(Span span, int first) {
        return new Slot(take(span, SHARED, first));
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

    public PlayerSlot ofPlayer(Span span) {
        return ofPlayer(span, 0);
    }

    public PlayerSlot ofPlayer(Span span, int first) {
        PlayerSlot slot = new PlayerSlot(firstValues.length);
        for (int seat = 0; seat < seats; seat++) {
            take(span, seat, first);
        }
        return slot;
    }

    public <E extends Enum<E>> ChoicePlayerSlot<E> ofPlayer(Span span, Choices<E> choices, E first) {
        return new ChoicePlayerSlot<>(ofPlayer(span, first.ordinal()).index(), choices);
    }

    public LongPlayerSlot ofPlayerLong(Span span, long first) {
        LongPlayerSlot slot = new LongPlayerSlot(firstValues.length);
        for (int seat = 0; seat < seats; seat++) {
            take(span, seat, (int) first);
            take(span, seat, (int) (first >> 32));
        }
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

    public TableSlot ofTable(Span span, int length) {
        TableSlot table = new TableSlot(tables.size(), span, length);
        tables.add(table);
        return table;
    }

    /** Returns the number of a new list of bodies. */
    public int ofBodies() {
        return bodyLists++;
    }

    /** Gives a slot another first value in the rounds of one layout. */
    public void setFirst(int layout, LongSlot slot, long first) {
        setFirst(layout, slot.index(), (int) first);
        setFirst(layout, slot.index() + 1, (int) (first >> 32));
    }

    public void setFirst(int layout, LongEnemySlot slot, long first) {
        setFirst(layout, ~slot.index(), (int) first);
        setFirst(layout, ~(slot.index() + 1), (int) (first >> 32));
    }

    /** An enemy's places are told from the others by their complement. */
    private void setFirst(int layout, int place, int first) {
        while (ownFirsts.size() <= layout) {
            ownFirsts.add(new HashMap<>());
        }
        ownFirsts.get(layout).put(place, first);
    }

    private int first(int layout, int place) {
        int usual = place < 0 ? firstEnemyValues[~place] : firstValues[place];
        return layout < ownFirsts.size() ? ownFirsts.get(layout).getOrDefault(place, usual) : usual;
    }

    boolean needsBulk() {
        return !tables.isEmpty() || bodyLists > 0;
    }

    /** Returns where the slots of the enemy at an index begin. */
    int enemyOffset(int index) {
        return firstValues.length + index * firstEnemyValues.length;
    }

    int[] newValues(int enemies, int layout) {
        int[] values = new int[enemyOffset(enemies)];
        for (int i = 0; i < firstValues.length; i++) {
            values[i] = first(layout, i);
        }
        return values;
    }

    Object[] newObjects() {
        return firstObjects.toArray();
    }

    void reset(int[] values, Span span, int layout) {
        for (int place : groups[span.ordinal()]) {
            values[place] = first(layout, place);
        }
    }

    void resetLife(int[] values, int seat, int layout) {
        for (int place : groups[SPANS + seat]) {
            values[place] = first(layout, place);
        }
    }

    void resetEnemy(int[] values, int offset, int layout) {
        for (int i = 0; i < firstEnemyValues.length; i++) {
            values[offset + i] = first(layout, ~i);
        }
    }

    void moveEnemy(int[] values, int from, int to) {
        System.arraycopy(values, from, values, to, firstEnemyValues.length);
    }

    private int take(Span span, int owner, int first) {
        int group = span == Span.LIFE && owner != SHARED ? SPANS + owner : span.ordinal();
        groups[group] = plus(groups[group], firstValues.length);
        firstValues = plus(firstValues, first);
        return firstValues.length - 1;
    }

    private static int[] plus(int[] values, int last) {
        int[] longer = Arrays.copyOf(values, values.length + 1);
        longer[values.length] = last;
        return longer;
    }
}
