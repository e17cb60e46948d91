package dev.subsoil.dig.internal.feature.host;

import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.Words;
import dev.subsoil.dig.config.Settings;
import dev.subsoil.dig.internal.field.Limits;
import dev.subsoil.dig.internal.field.Units;
import dev.subsoil.dig.rule.RuleSettings;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** Reads one rule's settings, and reports the bad ones as any other key of a config would be. */
final class SettingsReader implements RuleSettings {
    private final Settings settings;
    private final String path;
    private final List<String> enemyKinds;
    private final Problems problems;
    private final Set<String> known = new TreeSet<>();

    SettingsReader(Settings settings, String path, List<String> enemyKinds, Problems problems) {
        this.settings = settings;
        this.path = path;
        this.enemyKinds = enemyKinds;
        this.problems = problems;
    }

    @Override
    public double number(String key, double otherwise, double min, double max) {
        double value = read(key, settings.number(key), "a number", otherwise);
        return problems.inRange(path + "." + key, value, min, max) ? value : otherwise;
    }

    @Override
    public int whole(String key, int otherwise, int min, int max) {
        double value = number(key, otherwise, min, max);
        if (value != Math.rint(value)) {
            problems.add(path + "." + key, Words.number(value) + " is not a whole number");
            return otherwise;
        }
        return (int) value;
    }

    @Override
    public int steps(String key, double otherwiseSeconds) {
        return Math.max(1, Units.steps(number(key, otherwiseSeconds, 0.001, Limits.SECONDS)));
    }

    @Override
    public boolean flag(String key, boolean otherwise) {
        return read(key, settings.flag(key), "true or false", otherwise);
    }

    @Override
    public String text(String key, String otherwise) {
        return read(key, settings.text(key), "text", otherwise);
    }

    @Override
    public String enemyKind(String key, String otherwise) {
        String kind = text(key, otherwise);
        if (!enemyKinds.contains(kind)) {
            problems.add(path + "." + key, Words.unknown(kind, "a kind of enemy", enemyKinds));
        }
        return kind;
    }

    void refuseUnreadKeys() {
        for (String key : settings.keys()) {
            if (!known.contains(key)) {
                problems.add(path + "." + key, Words.unknown(key, "a key here", known));
            }
        }
    }

    private <T> T read(String key, Optional<T> value, String wanted, T otherwise) {
        known.add(key);
        if (!value.isPresent() && settings.keys().contains(key)) {
            String found = settings.text(key)
                    .map(Words::quote)
                    .orElse(settings.number(key)
                            .map(Words::number)
                            .orElse(String.valueOf(settings.flag(key).orElse(false))));
            problems.add(path + "." + key, found + " is not " + wanted);
        }
        return value.orElse(otherwise);
    }
}
