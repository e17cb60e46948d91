package dev.subsoil.dig.internal.config.file;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.dig.internal.config.keys.ConfigKeys;
import dev.subsoil.dig.internal.field.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Lays the files of a config over one another, from the one that extends no other file upwards. */
final class ConfigMerge {
    static final String EXTENDS = "extends";
    static final String ROUNDS = "rounds";
    static final String ADD_ROUNDS = "addRounds";

    private static final List<String> FILE_KEYS = List.of("$schema", EXTENDS, ADD_ROUNDS);

    private ObjectNode merged = Json.object();

    ObjectNode tree() {
        return merged;
    }

    /** Returns whether a file's {@code extends} is text that names no preset. */
    static boolean extendsAFile(JsonNode file) {
        return file.path(EXTENDS).isTextual() && !Presets.NAMES.contains(Shapes.normalName(file.get(EXTENDS)));
    }

    /** Returns whether a name is more likely meant as that of a file than of a preset. */
    static boolean looksLikeAFile(String name) {
        return name.contains(".") || name.contains("/") || name.contains("\\");
    }

    /** Reports what is not a config at all, and returns whether it is one. */
    static boolean isConfig(JsonNode file, Place at) {
        if (!file.isObject()) {
            at.expected("an object", file);
        } else if (file.has("format")) {
            at.problem("this is a file of another kind: "
                    + Words.quote(file.get("format").asText()) + ", not a config");
        }
        return file.isObject() && !file.has("format");
    }

    /** Starts from the preset that the lowest file names, if any. Returns whether reading can go on. */
    boolean begin(JsonNode lowest, Place at, boolean isOnlyFile) {
        if (!isConfig(lowest, at)) {
            return false;
        } else if (!lowest.hasNonNull(EXTENDS)) {
            return !lacksItsBase(lowest, at, isOnlyFile);
        }
        JsonNode base = lowest.get(EXTENDS);
        String name = Shapes.normalName(base);
        if (Presets.NAMES.contains(name)) {
            merged = (ObjectNode) Json.tree(out -> ConfigFile.WHOLE.write(Presets.named(name), out));
            return true;
        } else if (!base.isTextual()) {
            at.key(EXTENDS).expected("the name of one preset or file", base);
        } else if (looksLikeAFile(name)) {
            at.key(EXTENDS)
                    .problem(Words.quote(base.asText())
                            + " is not a preset, and only a config that is read from a path can extend a file");
        } else {
            at.key(EXTENDS).problem(Words.unknown(base.asText(), "a preset", Presets.NAMES));
        }
        return false;
    }

    /** Lays a file over all before it. */
    void apply(JsonNode file, Place at) {
        ObjectNode own = Json.object().setAll((ObjectNode) file);
        own.retain(knownKeys(file, at)).remove(FILE_KEYS);
        if (file.hasNonNull(EXTENDS)) {
            JsonNode weaponKind = own.at("/weapon/kind");
            if (!weaponKind.isMissingNode()
                    && !Shapes.normalName(weaponKind).equals(Shapes.normalName(merged.at("/weapon/kind")))) {
                merged.remove("weapon"); // Its figures would not suit a weapon of another kind.
            }
            dropMisspelledKinds(own, "enemies", "score", at);
            dropMisspelledKinds(own, "objectKinds", "crushScores", at);
        }
        merged = merged.isEmpty() ? own : (ObjectNode) Json.merge(merged, own);
        if (file.hasNonNull(ADD_ROUNDS)) {
            addRounds(file.get(ADD_ROUNDS), at.key(ADD_ROUNDS));
        }
    }

    /** Reports the others here, where the keys that only a file has can be suggested too. */
    private static List<String> knownKeys(JsonNode file, Place at) {
        List<String> known = new ConfigKeys().names();
        known.addAll(FILE_KEYS);
        Fields fields = new Fields(file, at);
        known.forEach(fields::allow);
        fields.end();
        return known;
    }

    private void addRounds(JsonNode added, Place at) {
        JsonNode before = merged.path(ROUNDS);
        if (!(added instanceof ArrayNode rounds)) {
            at.expected("a list of rounds", added);
        } else if (before instanceof ArrayNode earlier) {
            merged.set(ROUNDS, Json.array().addAll(earlier).addAll(rounds));
        } else if (before.isMissingNode() || before.isNull()) {
            merged.set(ROUNDS, rounds);
        }
    }

    /** A kind that is new to the base and has no points is more likely a slip than half of a new kind. */
    private void dropMisspelledKinds(ObjectNode own, String table, String points, Place at) {
        if (!(own.get(table) instanceof ObjectNode kinds)
                || Math.max(kinds.size(), merged.path(table).size()) > 2 * Limits.KINDS) {
            return;
        }
        List<String> known = new ArrayList<>();
        merged.path(table).fieldNames().forEachRemaining(known::add);
        ObjectNode kept = own.putObject(table);
        for (Map.Entry<String, JsonNode> kind : kinds.properties()) {
            if (known.contains(kind.getKey()) || kind.getValue().has(points)) {
                kept.set(kind.getKey(), kind.getValue());
            } else {
                String what = "a kind of the game that this extends, nor a new one with its own " + Words.quote(points);
                at.key(table).key(kind.getKey()).problem(Words.unknown(kind.getKey(), what, known));
            }
        }
    }

    /** Without its base such a file lacks nearly every key, and a list of those would bury the cause. */
    private static boolean lacksItsBase(JsonNode file, Place at, boolean isOnlyFile) {
        for (Map.Entry<String, JsonNode> entry : file.properties()) {
            String key = entry.getKey();
            String value = Shapes.normalName(entry.getValue());
            if ((Presets.NAMES.contains(value) || value.endsWith(".json"))
                    && !List.of("name", "version", "$schema").contains(key)) {
                at.key(key)
                        .problem(Words.quote(key) + " cannot name a " + (value.endsWith(".json") ? "file" : "preset")
                                + "; did you mean \"extends\"?");
                return true;
            }
        }
        if (isOnlyFile && !file.has(ROUNDS) && !file.has("ai")) {
            at.key(EXTENDS)
                    .problem("is missing; a file that is not a whole game must name another file, or one of "
                            + Presets.NAMES);
            return true;
        }
        return false;
    }
}
