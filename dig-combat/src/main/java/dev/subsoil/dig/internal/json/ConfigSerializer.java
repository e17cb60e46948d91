package dev.subsoil.dig.internal.json;

import dev.subsoil.core.internal.json.CodecSerializer;
import dev.subsoil.dig.config.DigCombatConfig;

/** Writes a config that is a field of a host's own class. */
public final class ConfigSerializer extends CodecSerializer<DigCombatConfig> {
    public ConfigSerializer() {
        super(ConfigFile.CODEC);
    }
}
