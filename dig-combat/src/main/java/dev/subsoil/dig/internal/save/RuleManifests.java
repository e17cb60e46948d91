package dev.subsoil.dig.internal.save;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.json.ShapeCodec;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.internal.config.keys.FeatureKeys;
import dev.subsoil.dig.internal.feature.host.Names;
import dev.subsoil.dig.internal.feature.host.RuleManifest;
import dev.subsoil.dig.rule.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;

/** The JSON of what a save says of its rules, under the key {@code extensions}. */
public final class RuleManifests {
    private static final String KEY = "extensions";
    private static final Codec<Map<String, Scope>> VARIABLES = Codecs.mapOf(Codecs.enumOf(Scope.values(), "a scope"));
    private static final Codec<Map<String, WeaponDef>> WEAPONS = Codecs.mapOf(new ShapeCodec<>(FeatureKeys.weapon())
            .checked((weapon, problems) -> FeatureKeys.weapon().check(weapon, Place.root(problems))));

    private RuleManifests() {}

    public static void write(List<RuleManifest> manifests, ObjectNode save) {
        ObjectNode rules = save.putObject(KEY);
        for (RuleManifest manifest : manifests) {
            ObjectNode rule = rules.putObject(manifest.id()).put("version", manifest.version());
            rule.set("variables", VARIABLES.write(manifest.variables()));
            rule.set("weapons", WEAPONS.write(manifest.weapons()));
        }
    }

    /** Reads one for each rule that the config names, in the order of their ids. */
    public static List<RuleManifest> read(DigCombatConfig config, Fields save) {
        return save.get(KEY, readOnly((node, at) -> {
            Fields rules = new Fields(node, at);
            List<RuleManifest> manifests = new ArrayList<>();
            for (String id : new TreeSet<>(config.extensions().keySet())) {
                manifests.add(rules.get(id, readOnly((rule, place) -> read(id, rule, place))));
            }
            return rules.end(manifests);
        }));
    }

    private static RuleManifest read(String id, JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        int version = fields.get("version", Codecs.INT);
        SortedMap<String, Scope> variables = declarations(fields.get("variables", VARIABLES), at.key("variables"));
        SortedMap<String, WeaponDef> weapons = declarations(fields.get("weapons", WEAPONS), at.key("weapons"));
        if (Collections.frequency(variables.values(), Scope.ENEMY) > RuleManifest.MOST_ENEMY_VARIABLES) {
            at.key("variables")
                    .problem("a rule can have up to " + RuleManifest.MOST_ENEMY_VARIABLES + " for each enemy");
        }
        return fields.end(new RuleManifest(id, version, variables, weapons));
    }

    private static <T> SortedMap<String, T> declarations(Map<String, T> declared, Place at) {
        if (declared.size() > RuleManifest.MOST_DECLARATIONS) {
            at.problem("has " + declared.size() + " entries, but can have up to " + RuleManifest.MOST_DECLARATIONS);
            return new TreeMap<>();
        }
        for (String name : declared.keySet()) {
            if (!Names.isValid(name)) {
                at.problem(Names.refusal(name));
            }
        }
        return new TreeMap<>(declared);
    }

    private static <T> Codec<T> readOnly(BiFunction<JsonNode, Place, T> reader) {
        return Codec.of(reader, value -> Json.object());
    }
}
