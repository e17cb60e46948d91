package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.internal.config.keys.SettingsKeys;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.rule.RuleSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;

/** Reads one rule's settings, with a round's laid over them, and reports the bad ones as any other key of a config would be. */
final class SettingsReader implements RuleSettings {
    static final int NO_ROUND = -1;

    private final DigCombatConfig config;
    private final String id;
    private final int layout;
    private final Problems problems;
    private final Map<String, Object> values;
    /** Those of the round, or without one of the config. */
    private final Set<String> ownKeys;

    private final Set<String> known = new TreeSet<>();

    SettingsReader(DigCombatConfig config, String id, int layout, Problems problems) {
        this.config = config;
        this.id = id;
        this.layout = layout;
        this.problems = problems;
        Settings usual = config.extensions().getOrDefault(id, Settings.NONE);
        Settings own = layout == NO_ROUND ? usual : ofRound(layout);
        values = new TreeMap<>(new SettingsKeys().toStored(usual));
        values.putAll(new SettingsKeys().toStored(own));
        ownKeys = own.keys();
    }

    @Override
    public double number(String key, double otherwise, double min, double max) {
        return one(key, otherwise, (path, value) -> asNumber(path, value, min, max));
    }

    @Override
    public int whole(String key, int otherwise, int min, int max) {
        return one(key, otherwise, (path, value) -> asWhole(path, value, min, max));
    }

    @Override
    public int steps(String key, double otherwiseSeconds) {
        return Math.max(1, Units.steps(number(key, otherwiseSeconds, 0.001, Limits.SECONDS)));
    }

    @Override
    public boolean flag(String key, boolean otherwise) {
        return one(key, otherwise, (path, value) -> as(path, value, Boolean.class, "true or false"));
    }

    @Override
    public String text(String key, String otherwise) {
        return one(key, otherwise, this::asText);
    }

    @Override
    public String enemyKind(String key, String otherwise) {
        return one(key, otherwise, this::asEnemyKind);
    }

    @Override
    public List<Double> numbers(String key, List<Double> otherwise, double min, double max) {
        return many(key, otherwise, (path, value) -> asNumber(path, value, min, max));
    }

    @Override
    public List<Integer> wholes(String key, List<Integer> otherwise, int min, int max) {
        return many(key, otherwise, (path, value) -> asWhole(path, value, min, max));
    }

    @Override
    public List<String> texts(String key, List<String> otherwise) {
        return many(key, otherwise, this::asText);
    }

    @Override
    public List<String> enemyKinds(String key, List<String> otherwise) {
        return many(key, otherwise, this::asEnemyKind);
    }

    @Override
    public List<Cell> cells(String key) {
        return many(
                key,
                List.of(),
                (path, value) -> as(path, value, Cell.class, "a cell; write a list of cells as [[4, 0], [7, 2]]")
                        .filter(cell -> !ownKeys.contains(key) || isInEveryMap(path, key, cell)));
    }

    @Override
    public void refuse(String key, String reason) {
        problems.add(path(key), reason);
    }

    void refuseUnreadKeys() {
        for (String key : ownKeys) {
            if (!known.contains(key)) {
                problems.add(path(key), Words.unknown(key, "a key here", known));
            }
        }
    }

    /** The reader is given a value's path, reports what is wrong with the value, and then returns nothing. */
    private <T> T one(String key, T otherwise, BiFunction<String, Object, Optional<T>> reader) {
        known.add(key);
        return reader.apply(path(key), values.getOrDefault(key, otherwise)).orElse(otherwise);
    }

    private <T> List<T> many(String key, List<T> otherwise, BiFunction<String, Object, Optional<T>> reader) {
        known.add(key);
        Object value = values.getOrDefault(key, otherwise);
        if (!(value instanceof List<?> entries)) {
            return reader.apply(path(key), value).map(List::of).orElse(otherwise);
        }
        List<T> read = new ArrayList<>();
        for (int i = 0; i < entries.size(); i++) {
            reader.apply(path(key) + "[" + i + "]", entries.get(i)).ifPresent(read::add);
        }
        return List.copyOf(read.size() == entries.size() ? read : otherwise);
    }

    private Optional<Double> asNumber(String path, Object value, double min, double max) {
        return as(path, value, Number.class, "a number")
                .map(Number::doubleValue)
                .filter(number -> problems.inRange(path, number, min, max));
    }

    private Optional<Integer> asWhole(String path, Object value, int min, int max) {
        return asNumber(path, value, min, max)
                .filter(number ->
                        holds(number == Math.rint(number), path, Words.number(number) + " is not a whole number"))
                .map(Double::intValue);
    }

    private Optional<String> asText(String path, Object value) {
        return as(path, value, String.class, "text");
    }

    private Optional<String> asEnemyKind(String path, Object value) {
        Set<String> kinds = new TreeSet<>(config.enemies().keySet());
        return asText(path, value)
                .filter(kind -> holds(kinds.contains(kind), path, Words.unknown(kind, "a kind of enemy", kinds)));
    }

    private <T> Optional<T> as(String path, Object value, Class<T> type, String wanted) {
        if (type.isInstance(value)) {
            return Optional.of(type.cast(value));
        }
        problems.add(path, describe(value) + " is not " + wanted);
        return Optional.empty();
    }

    /** The config's cells hold for each round that gives none of its own. */
    private boolean isInEveryMap(String path, String key, Cell cell) {
        for (int index = 0; index < config.rounds().size(); index++) {
            List<String> map = config.rounds().get(index).map();
            Cell last = Cell.of(map.get(0).length() - 1, map.size() - 1);
            boolean applies = layout == NO_ROUND ? !ofRound(index).keys().contains(key) : index == layout;
            if (applies && (cell.x() < 0 || cell.y() < 0 || cell.x() > last.x() || cell.y() > last.y())) {
                problems.add(
                        path, cell + " is outside the map of rounds[" + index + "], which runs from (0,0) to " + last);
                return false;
            }
        }
        return true;
    }

    private boolean holds(boolean fact, String path, String otherwise) {
        if (!fact) {
            problems.add(path, otherwise);
        }
        return fact;
    }

    private Settings ofRound(int index) {
        return config.rounds().get(index).extensions().getOrDefault(id, Settings.NONE);
    }

    private String path(String key) {
        return (layout != NO_ROUND && ownKeys.contains(key) ? "rounds[" + layout + "]." : "") + "extensions." + id + "."
                + key;
    }

    private static String describe(Object value) {
        if (value instanceof String text) {
            return Words.quote(text);
        } else if (value instanceof Double number) {
            return Words.number(number);
        }
        return value instanceof List ? "a list" : value.toString();
    }
}
