package dev.subsoil.dig.internal.json;

import dev.subsoil.core.internal.json.CodecDeserializer;
import dev.subsoil.dig.config.DigCombatConfig;

/** Reads a config that is a field of a host's own class. */
public final class ConfigDeserializer extends CodecDeserializer<DigCombatConfig> {
    public ConfigDeserializer() {
        super(ConfigFile.CODEC);
    }
}
