package dev.subsoil.core.internal.schema;

import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** The shapes of numbers, flags, text, names and cells. {@link Containers} has those that hold others. */
public final class Shapes {
    /** No number, and no name from a fixed set, takes more bytes in JSON. */
    static final int LONGEST_WORD = 24;

    public static final Shape<Integer> INT = whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
    public static final Shape<Long> LONG = longWhole(Long.MIN_VALUE, Long.MAX_VALUE);
    public static final Shape<Double> DOUBLE = number(-Double.MAX_VALUE, Double.MAX_VALUE);
    public static final Shape<Boolean> FLAG = new Flag();
    public static final Shape<String> TEXT = new Text(false, "");
    /** Text that is not blank. */
    public static final Shape<String> NAME = new Text(true, "");
    /** A finite {@code Double}, a {@code Boolean} or a {@code String}. */
    public static final Shape<Object> SCALAR = new Scalar();

    public static final Shape<Cell> CELL = new Position();
    public static final Shape<Direction> DIRECTION = choice(Direction.values(), "a direction");

    private Shapes() {}

    public static Shape<Integer> whole(int min, int max) {
        return new Numeric<>(Integer.class, min, max, false);
    }

    public static Shape<Long> longWhole(long min, long max) {
        return new Numeric<>(Long.class, (double) min, (double) max, false);
    }

    public static Shape<Double> number(double min, double max) {
        return new Numeric<>(Double.class, min, max, false);
    }

    /** Returns the shape of an edition of the rules, of which a later release may know more. */
    public static Shape<Integer> edition(int newest) {
        return new Numeric<>(Integer.class, 1, newest, true);
    }

    /** Returns the shape of an enum's values. {@code what} completes "is not ...", as in "a direction". */
    public static <E extends Enum<E>> Choice<E> choice(E[] values, String what) {
        return new Choice<>(List.of(values), what);
    }

    /** Returns the shape of one of the names that {@link Place#define} is given. {@code what} is as for a choice. */
    public static Text reference(String what) {
        return new Text(false, what);
    }

    /** Returns no less than the bytes that text takes in JSON. */
    public static long bytesOf(String text) {
        long bytes = 2;
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            bytes += c < ' ' || Character.isSurrogate(c) ? 6 : c > '~' ? 3 : c == '"' || c == '\\' ? 2 : 1;
        }
        return bytes;
    }

    private static int digitsOf(double number) {
        if (number != Math.rint(number) || Math.abs(number) >= 1e7) {
            return LONGEST_WORD;
        }
        int digits = number <= 0 ? 4 : 1; // Leaves room for a sign, and for -0.0.
        for (int rest = (int) number / 10; rest != 0; rest /= 10) {
            digits++;
        }
        return digits;
    }

    /**
     * A number between bounds.
     *
     * @param <N> {@code Integer}, {@code Long} or {@code Double}
     */
    public static final class Numeric<N extends Number> implements Shape<N> {
        public final Class<N> type;
        public final double min;
        public final double max;
        private final boolean edition;

        private Numeric(Class<N> type, double min, double max, boolean edition) {
            this.type = type;
            this.min = min;
            this.max = max;
            this.edition = edition;
        }

        @Override
        public void check(N value, Place at) {
            at.count(1, digitsOf(value.doubleValue()));
            if (edition && value.doubleValue() > max) {
                at.problem(value + " is from a newer release; this one plays up to " + Words.number(max)
                        + ", so update Subsoil");
            } else {
                at.range(value.doubleValue(), min, max);
            }
        }
    }

    /** Any text, a name, or the name of something that is defined elsewhere. */
    public static final class Text implements Shape<String> {
        public final boolean isName;
        /** Empty unless it is a reference. */
        public final String refersTo;

        private Text(boolean isName, String refersTo) {
            this.isName = isName;
            this.refersTo = refersTo;
        }

        @Override
        public void check(String value, Place at) {
            at.count(value);
            Set<String> names = at.names(refersTo);
            if (isName && value.trim().isEmpty()) {
                at.problem("a name cannot be blank");
            } else if (names != null && !names.contains(value) && !at.isFull()) {
                at.problem(Words.unknown(value, refersTo, new TreeSet<>(names)));
            }
        }
    }

    /**
     * One of an enum's values, spelled as {@link Words#of} does.
     *
     * @param <E> the enum
     */
    public static final class Choice<E extends Enum<E>> implements Shape<E> {
        public final List<E> values;
        public final String what;

        private Choice(List<E> values, String what) {
            this.values = values;
            this.what = what;
        }

        public List<String> names() {
            List<String> names = new ArrayList<>();
            for (E value : values) {
                names.add(Words.of(value));
            }
            return names;
        }

        @Override
        public void check(E value, Place at) {
            at.count(1, bytesOf(value.name()));
            if (!values.contains(value)) {
                at.problem(Words.unknown(Words.of(value), what, names()));
            }
        }
    }

    private static final class Flag implements Shape<Boolean> {
        @Override
        public void check(Boolean value, Place at) {
            at.count(1, "false".length());
        }
    }

    private static final class Position implements Shape<Cell> {
        @Override
        public void check(Cell value, Place at) {
            at.count(3, "{\"x\":,\"y\":}".length() + digitsOf(value.x()) + digitsOf(value.y()));
        }
    }

    private static final class Scalar implements Shape<Object> {
        @Override
        public void check(Object value, Place at) {
            if (value instanceof String text) {
                at.count(text);
            } else {
                at.count(1, LONGEST_WORD);
            }
            if (value instanceof Double number && (number.isNaN() || number.isInfinite())) {
                at.problem(number + " is not a finite number");
            }
        }
    }
}
