package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Containers.listOf;
import static dev.subsoil.core.internal.schema.Containers.mapOf;
import static dev.subsoil.core.internal.schema.Shapes.NAME;
import static dev.subsoil.core.internal.schema.Shapes.longWhole;
import static dev.subsoil.core.internal.schema.Shapes.number;
import static dev.subsoil.core.internal.schema.Shapes.whole;

import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.dig.internal.field.Limits;
import java.util.List;
import java.util.Map;

/** The shapes that many keys of a config have. */
public final class Bounds {

    /** The least that counts as above zero, for a speed, a distance or a duration. */
    public static final double SMALLEST = 0.001;

    public static final double LARGEST_FACTOR = 100;

    public static final Shape<Double> SPEED = number(SMALLEST, Limits.CELLS_PER_SECOND);
    public static final Shape<Double> SPEED_OR_STILL = number(0, Limits.CELLS_PER_SECOND);
    /** Seconds, perhaps none. */
    public static final Shape<Double> TIME = number(0, Limits.SECONDS);
    /** Seconds, above zero. */
    public static final Shape<Double> DURATION = number(SMALLEST, Limits.SECONDS);

    public static final Shape<Double> DISTANCE = number(SMALLEST, Limits.SIDE);
    public static final Shape<Double> FACTOR = number(0, LARGEST_FACTOR);
    public static final Shape<Double> POSITIVE_FACTOR = number(SMALLEST, LARGEST_FACTOR);
    public static final Shape<Double> PROBABILITY = number(0, 1);
    public static final Shape<Long> POINTS = longWhole(0, Limits.POINTS);
    public static final Shape<Integer> COUNT = whole(0, Limits.PER_ROUND);
    public static final Shape<Integer> POSITIVE_COUNT = whole(1, Limits.PER_ROUND);
    public static final Shape<Integer> ROUND = whole(1, Limits.LAST_ROUND);

    public static final Shapes.Text ENEMY_KIND = Shapes.reference("an enemy kind");
    public static final Shapes.Text OBJECT_KIND = Shapes.reference("an object kind");
    public static final Shapes.Text ITEM_KIND = Shapes.reference("a kind in itemKinds");

    private Bounds() {}

    /** Returns a list whose last entry serves for all that lies past its end, so that it needs one. */
    public static <T> Shape<List<T>> table(Shape<T> entry) {
        return listOf(entry, 1, Limits.PER_ROUND);
    }

    public static <T> Shape<List<T>> manyOf(Shape<T> entry) {
        return listOf(entry, 0, Limits.PER_ROUND);
    }

    public static <T> Shape<Map<String, T>> kinds(Shape<T> kind) {
        return mapOf(NAME, kind, Limits.KINDS);
    }

    /** Reports each number of an otherwise sound list that is not above the ones before it. */
    public static void rising(List<? extends Number> numbers, double max, Place at) {
        if (!at.isSound()) {
            return;
        }
        double least = 0;
        for (int i = 0; i < numbers.size(); i++) {
            if (at.index(i).range(numbers.get(i).doubleValue(), least, max)) {
                least = numbers.get(i).doubleValue() + 1;
            }
        }
    }
}
