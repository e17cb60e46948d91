package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.SCALAR;
import static dev.subsoil.dig.internal.config.keys.Bounds.kinds;

import dev.subsoil.core.internal.schema.Converted;
import dev.subsoil.dig.config.Settings;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** A host's properties or the settings of its rule, written as a flat object. */
public final class SettingsKeys extends Converted<Settings, Map<String, Object>> {
    public SettingsKeys() {
        super(Settings.class, kinds(SCALAR));
    }

    @Override
    public Map<String, Object> toStored(Settings settings) {
        Map<String, Object> values = new HashMap<>();
        for (String key : settings.keys()) {
            Optional<?> number = settings.number(key);
            Optional<?> flag = settings.flag(key);
            values.put(
                    key,
                    number.isPresent()
                            ? number.get()
                            : flag.isPresent() ? flag.get() : settings.text(key).get());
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
            } else {
                settings = settings.with(entry.getKey(), (String) entry.getValue());
            }
        }
        return settings;
    }
}
