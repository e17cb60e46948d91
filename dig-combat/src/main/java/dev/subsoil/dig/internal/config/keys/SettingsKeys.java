package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.SETTING;
import static dev.subsoil.dig.internal.config.keys.Bounds.kinds;

import dev.subsoil.core.internal.schema.Converted;
import dev.subsoil.dig.config.Settings;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A host's properties or the settings of its rule, written as an object. */
public final class SettingsKeys extends Converted<Settings, Map<String, Object>> {
    public SettingsKeys() {
        super(Settings.class, kinds(SETTING));
    }

    @Override
    public Map<String, Object> toStored(Settings settings) {
        Map<String, Object> values = new TreeMap<>();
        for (String key : settings.keys()) {
            settings.number(key).ifPresent(number -> values.put(key, number));
            settings.flag(key).ifPresent(flag -> values.put(key, flag));
            settings.text(key).ifPresent(text -> values.put(key, text));
            settings.list(key).ifPresent(list -> values.put(key, list));
        }
        return values;
    }

    @Override
    public Settings fromStored(Map<String, Object> values) {
        Settings settings = Settings.NONE;
        for (Map.Entry<String, Object> entry : values.entrySet()) {
            if (entry.getValue() instanceof Double number) {
                settings = settings.with(entry.getKey(), number);
            } else if (entry.getValue() instanceof Boolean flag) {
                settings = settings.with(entry.getKey(), flag);
            } else if (entry.getValue() instanceof List<?> list) {
                settings = settings.with(entry.getKey(), list);
            } else {
                settings = settings.with(entry.getKey(), (String) entry.getValue());
            }
        }
        return settings;
    }
}
