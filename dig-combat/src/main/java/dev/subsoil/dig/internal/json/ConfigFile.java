package dev.subsoil.dig.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.json.Place;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.internal.check.ConfigCheck;
import dev.subsoil.dig.preset.DigPresets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A config as a person writes it: checked, and perhaps only a list of changes to a preset. */
public final class ConfigFile {
    public static final Codec<DigCombatConfig> CODEC = Codec.of(
                    ConfigFile::read, ConfigCodec.CONFIG::write, ConfigFile::schema)
            .checkedEvenIfFaulty(ConfigCheck::check);

    private static final List<String> PRESETS = List.of("saltglow", "rootbound", "deep-mine", "dig-dug", "mr-do");

    private ConfigFile() {}

    private static DigCombatConfig read(JsonNode node, Place at) {
        if (!(node instanceof ObjectNode file)) {
            return ConfigCodec.CONFIG.read(node, at);
        } else if (file.has("format")) {
            at.problem("this is a file of another kind: "
                    + Words.quote(file.get("format").asText()) + ", not a config");
            return ConfigCodec.CONFIG.standIn();
        }
        ObjectNode own = Json.object().setAll(file);
        own.remove(List.of("$schema", "extends"));
        if (!file.hasNonNull("extends")) {
            return lacksItsPreset(own, at) ? ConfigCodec.CONFIG.standIn() : ConfigCodec.CONFIG.read(own, at);
        }
        String name = Codecs.normalName(file.get("extends"));
        if (!PRESETS.contains(name)) {
            at.key("extends").problem(Words.unknown(file.get("extends").asText(), "a preset", PRESETS));
            at.cannotBeJudged();
            return ConfigCodec.CONFIG.standIn();
        }
        ObjectNode base = (ObjectNode) ConfigCodec.CONFIG.write(preset(name));
        JsonNode weaponKind = own.at("/weapon/kind");
        if (!weaponKind.isMissingNode()
                && !Codecs.normalName(weaponKind).equals(base.at("/weapon/kind").asText())) {
            base.remove("weapon"); // Its figures would not suit a weapon of another kind.
        }
        dropMisspelledKinds(own, base, "enemies", "score", at);
        dropMisspelledKinds(own, base, "objectKinds", "crushScores", at);
        return ConfigCodec.CONFIG.read(Json.merge(base, own), at);
    }

    /** A kind that is new to the preset and has no points is more likely a slip than half of a new kind. */
    private static void dropMisspelledKinds(ObjectNode own, JsonNode base, String table, String points, Place at) {
        if (!(own.get(table) instanceof ObjectNode kinds)) {
            return;
        }
        List<String> known = new ArrayList<>();
        base.path(table).fieldNames().forEachRemaining(known::add);
        ObjectNode kept = own.putObject(table);
        for (Map.Entry<String, JsonNode> kind : kinds.properties()) {
            if (known.contains(kind.getKey()) || kind.getValue().has(points)) {
                kept.set(kind.getKey(), kind.getValue());
            } else {
                String what = "a kind of this preset, nor a new one with its own " + Words.quote(points);
                at.key(table).key(kind.getKey()).problem(Words.unknown(kind.getKey(), what, known));
            }
        }
    }

    /** Without its preset such a file lacks nearly every key, and a list of those would bury the cause. */
    private static boolean lacksItsPreset(ObjectNode file, Place at) {
        for (Map.Entry<String, JsonNode> entry : file.properties()) {
            if (PRESETS.contains(Codecs.normalName(entry.getValue()))) {
                at.key(entry.getKey())
                        .problem(Words.quote(entry.getKey()) + " cannot name a preset; did you mean \"extends\"?");
                at.cannotBeJudged();
                return true;
            }
        }
        if (!file.has("rounds") && !file.has("ai")) {
            at.key("extends").problem("is missing; a file that is not a whole game must name one of " + PRESETS);
            at.cannotBeJudged();
            return true;
        }
        return false;
    }

    private static DigCombatConfig preset(String name) {
        return switch (name) {
            case "saltglow" -> DigPresets.saltglowPreset();
            case "rootbound" -> DigPresets.rootboundPreset();
            case "dig-dug" -> DigPresets.digDugPreset();
            case "mr-do" -> DigPresets.mrDoPreset();
            default -> DigPresets.deepMinePreset();
        };
    }

    private static ObjectNode schema() {
        ObjectNode schema = Json.object()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", "Subsoil dig-combat config")
                .setAll(ConfigCodec.CONFIG.schema());
        ObjectNode properties = schema.withObjectProperty("properties");
        properties.set("$schema", Codecs.type("string").put("description", "Where an editor finds this schema."));
        properties.set(
                "extends", Codecs.choices(PRESETS).put("description", "The preset that this file lists changes to."));
        return schema;
    }
}
