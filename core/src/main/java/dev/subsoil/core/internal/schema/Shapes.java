package dev.subsoil.core.internal.schema;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.Cell;
import dev.subsoil.core.Direction;
import dev.subsoil.core.internal.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/** The shapes of numbers, flags, text, names and cells. {@link Containers} has those that hold others. */
public final class Shapes {
    public static final Shape<Integer> INT = whole(Integer.MIN_VALUE, Integer.MAX_VALUE);
    public static final Shape<Long> LONG = longWhole(Long.MIN_VALUE, Long.MAX_VALUE);
    public static final Shape<Double> DOUBLE = number(-Double.MAX_VALUE, Double.MAX_VALUE);
    public static final Shape<Boolean> FLAG = new Flag();
    public static final Shape<String> TEXT = new Text(false, "");
    /** Text that is not blank. */
    public static final Shape<String> NAME = new Text(true, "");
    /** A finite {@code Double}, a {@code Boolean}, a {@code String}, or a {@code List} of those and of cells. */
    public static final Shape<Object> SETTING = new Setting();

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

    /** Returns a name from a fixed set as it is written: trimmed, in lower case and with hyphens. */
    public static String normalName(JsonNode node) {
        return node.asText().trim().toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-');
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
        public N read(JsonNode node, Place at) {
            if (type == Double.class) {
                return type.cast(ScalarReader.readDouble(node, at));
            } else if (type == Long.class) {
                return type.cast(ScalarReader.readWhole(node, at, Long.MIN_VALUE, Long.MAX_VALUE));
            }
            return type.cast((int) ScalarReader.readWhole(node, at, Integer.MIN_VALUE, Integer.MAX_VALUE));
        }

        @Override
        public void write(N value, Output out) {
            if (type == Double.class) {
                out.number(value.doubleValue());
            } else {
                out.exactNumber(value.longValue());
            }
        }

        @Override
        public void check(N value, Place at) {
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
        public String read(JsonNode node, Place at) {
            return ScalarReader.readString(node, at);
        }

        @Override
        public void write(String value, Output out) {
            out.text(value);
        }

        @Override
        public void check(String value, Place at) {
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
        public E read(JsonNode node, Place at) {
            int index = names().indexOf(normalName(node));
            if (index < 0) {
                at.problem(Words.unknown(node.isValueNode() ? node.asText() : Place.describe(node), what, names()));
            }
            return values.get(Math.max(0, index));
        }

        @Override
        public void write(E value, Output out) {
            out.text(Words.of(value));
        }

        @Override
        public void check(E value, Place at) {
            if (!values.contains(value)) {
                at.problem(Words.unknown(Words.of(value), what, names()));
            }
        }
    }

    private static final class Flag implements Shape<Boolean> {
        @Override
        public Boolean read(JsonNode node, Place at) {
            return ScalarReader.readBoolean(node, at);
        }

        @Override
        public void write(Boolean value, Output out) {
            out.flag(value);
        }
    }

    private static final class Position implements Shape<Cell> {
        @Override
        public Cell read(JsonNode node, Place at) {
            return ScalarReader.readCell(node, at);
        }

        @Override
        public void write(Cell value, Output out) {
            out.beginObject().put("x", value.x()).put("y", value.y()).end();
        }
    }
}
