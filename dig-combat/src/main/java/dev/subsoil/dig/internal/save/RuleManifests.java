package dev.subsoil.dig.internal.save;

import com.fasterxml.jackson.databind.JsonNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Containers;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Output;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.WeaponDef;
import dev.subsoil.dig.internal.config.keys.FeatureKeys;
import dev.subsoil.dig.internal.feature.host.Names;
import dev.subsoil.dig.internal.feature.host.RuleManifest;
import dev.subsoil.dig.internal.feature.host.Store;
import dev.subsoil.dig.rule.Scope;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.BiFunction;

/** The JSON of what a save says of its rules, under the key {@code extensions}. */
public final class RuleManifests {
    private static final String KEY = "extensions";
    private static final Shape<Scope> SCOPE = Shapes.choice(Scope.values(), "a scope");
    private static final Shape<Map<String, Scope>> VARIABLES = named(SCOPE);
    private static final Shape<Map<String, WeaponDef>> WEAPONS = named(FeatureKeys.weapon()
            .checked((weapon, problems) -> FeatureKeys.weapon().check(weapon, Place.root(problems))));

    private static final Shape<List<String>> NAMES = Containers.listOf(Shapes.TEXT, 0, RuleManifest.MOST_DECLARATIONS);

    private static final Shape<Map<String, Store>> STORES =
            named(Shape.of(RuleManifests::readStore, RuleManifests::writeStore));
    private static final Shape<Store.Form> FORM = Shapes.choice(Store.Form.values(), "a form of store");

    private RuleManifests() {}

    public static void write(List<RuleManifest> manifests, Output save) {
        save.key(KEY).beginObject();
        for (RuleManifest manifest : manifests) {
            save.key(manifest.id())
                    .beginObject()
                    .put("version", manifest.version())
                    .put("variables", VARIABLES, manifest.variables())
                    .put("weapons", WEAPONS, manifest.weapons());
            if (!manifest.ofSeats().isEmpty()) {
                save.put("seatVariables", NAMES, List.copyOf(manifest.ofSeats()));
            }
            if (!manifest.stores().isEmpty()) {
                save.put("stores", STORES, manifest.stores());
            }
            save.end();
        }
        save.end();
    }

    private static <T> Shape<Map<String, T>> named(Shape<T> declaration) {
        return Containers.mapOf(Shapes.TEXT, declaration, Integer.MAX_VALUE);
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
        int version = fields.get("version", Shapes.INT);
        SortedMap<String, Scope> variables = declarations(fields.get("variables", VARIABLES), at.key("variables"));
        SortedMap<String, WeaponDef> weapons = declarations(fields.get("weapons", WEAPONS), at.key("weapons"));
        if (Collections.frequency(variables.values(), Scope.ENEMY) > RuleManifest.MOST_ENEMY_VARIABLES) {
            at.key("variables")
                    .problem("a rule can have up to " + RuleManifest.MOST_ENEMY_VARIABLES + " for each enemy");
        }
        SortedSet<String> ofSeats =
                new TreeSet<>(fields.find("seatVariables", NAMES).orElse(List.of()));
        for (String name : ofSeats) {
            at.key("seatVariables")
                    .require(
                            variables.getOrDefault(name, Scope.ENEMY) != Scope.ENEMY,
                            Words.quote(name) + " is no variable that a seat can have");
        }
        SortedMap<String, Store> stores =
                declarations(fields.find("stores", STORES).orElse(Map.of()), at.key("stores"));
        Store.excess(stores.values()).ifPresent(excess -> {
            at.key("stores").problem(excess);
            stores.clear();
        });
        return fields.end(new RuleManifest(id, version, variables, ofSeats, stores, weapons));
    }

    private static Store readStore(JsonNode node, Place at) {
        Fields fields = new Fields(node, at);
        Store.Form form = fields.get("form", FORM);
        Scope scope = fields.get("scope", SCOPE);
        Store store = new Store(form, scope, form == Store.Form.ARRAY ? fields.get("length", Shapes.INT) : 0);
        Optional<String> fault = store.fault();
        fault.ifPresent(at::problem);
        return fields.end(fault.isPresent() ? new Store(Store.Form.ARRAY, Scope.GAME, 1) : store);
    }

    private static void writeStore(Store store, Output out) {
        out.beginObject().put("form", FORM, store.form()).put("scope", SCOPE, store.scope());
        if (store.form() == Store.Form.ARRAY) {
            out.put("length", store.length());
        }
        out.end();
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

    private static <T> Shape<T> readOnly(BiFunction<JsonNode, Place, T> reader) {
        return Shape.of(reader, (value, out) -> {});
    }
}
