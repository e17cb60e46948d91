package dev.subsoil.dig.internal.config.file;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.internal.config.ConfigCheck;
import dev.subsoil.dig.internal.config.keys.ConfigKeys;

/** A config as a person writes it: checked, and perhaps only a list of changes to a preset. */
public final class ConfigFile {
    /** Reads and writes a config in full, unchecked and with nothing to extend. */
    public static final Shape<DigCombatConfig> WHOLE = new ConfigKeys();

    public static final Shape<DigCombatConfig> FILE =
            Shape.of(ConfigFile::read, WHOLE::write).checkedEvenIfFaulty(ConfigCheck::check);

    private ConfigFile() {}

    private static DigCombatConfig read(JsonNode node, Place at) {
        ConfigMerge merge = new ConfigMerge();
        if (merge.begin(node, at, true)) {
            merge.apply(node, at);
            return WHOLE.read(merge.tree(), at);
        }
        at.cannotBeJudged();
        return WHOLE.standIn();
    }
}
