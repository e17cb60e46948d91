package dev.subsoil.dig.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.dig.config.BallDef;
import dev.subsoil.dig.config.Difficulty;
import dev.subsoil.dig.config.DifficultyScale;
import dev.subsoil.dig.config.DigDifficulty;
import dev.subsoil.dig.config.HarpoonDef;
import dev.subsoil.dig.config.Range;
import dev.subsoil.dig.config.WeaponDef;
import java.util.List;
import java.util.Optional;

/** The JSON of values that have more than one shape. */
final class UnionCodecs {
    private static final List<String> WEAPON_KINDS = List.of("harpoon", "ball");

    private UnionCodecs() {}

    static Codec<Range> range() {
        Codec<List<Double>> numbers = Codecs.listOf(Codecs.DOUBLE);
        return Codec.of(
                (node, at) -> {
                    if (!node.isArray() || node.size() != 2) {
                        at.expected("a pair of seconds such as [2, 5]", node);
                        return Range.of(1, 1);
                    }
                    return Range.of(
                            Codecs.DOUBLE.read(node.get(0), at.index(0)), Codecs.DOUBLE.read(node.get(1), at.index(1)));
                },
                range -> numbers.write(List.of(range.min(), range.max())),
                () -> numbers.schema().put("minItems", 2).put("maxItems", 2));
    }

    static <T> Codec<List<T>> oneOrMore(Codec<T> one) {
        Codec<List<T>> list = Codecs.listOf(one);
        return Codec.of(
                (node, at) -> node.isArray() ? list.read(node, at) : List.of(one.read(node, at)),
                list::write,
                () -> Codecs.anyOf(one.schema(), list.schema()));
    }

    /** Spells no value as {@code null}. */
    static <T> Codec<Optional<T>> orNull(Codec<T> value) {
        return orElse(value, NullNode.getInstance());
    }

    /** Spells no value as {@code ""}. */
    static <T> Codec<Optional<T>> orBlank(Codec<T> value) {
        return orElse(value, TextNode.valueOf(""));
    }

    private static <T> Codec<Optional<T>> orElse(Codec<T> value, JsonNode none) {
        return Codec.of(
                (node, at) -> node.equals(none) ? Optional.empty() : Optional.of(value.read(node, at)),
                found -> found.map(value::write).orElse(none));
    }

    static Codec<Difficulty> difficulty(Codec<DifficultyScale> scale) {
        Codec<DigDifficulty> named = Codecs.enumOf(DigDifficulty.values(), "a difficulty");
        return Codec.of(
                (node, at) -> node.isObject() ? scale.read(node, at) : named.read(node, at),
                value -> value instanceof DigDifficulty name ? named.write(name) : scale.write(value.scale()),
                () -> Codecs.anyOf(named.schema(), scale.schema()));
    }

    static Codec<WeaponDef> weapon(Codec<HarpoonDef> harpoon, Codec<BallDef> ball) {
        return Codec.of(
                (node, at) -> {
                    String kind = Codecs.normalName(node.path("kind"));
                    if (node instanceof ObjectNode tagged && WEAPON_KINDS.contains(kind)) {
                        ObjectNode rest = Json.object().setAll(tagged);
                        rest.remove("kind");
                        return kind.equals("ball") ? ball.read(rest, at) : harpoon.read(rest, at);
                    } else if (node.has("kind")) {
                        at.key("kind")
                                .problem(Words.unknown(node.get("kind").asText(), "a kind of weapon", WEAPON_KINDS));
                    } else if (node.isObject()) {
                        at.problem("has no \"kind\"; it must be \"harpoon\" or \"ball\"");
                    } else {
                        at.expected("a weapon, which is an object whose \"kind\" is \"harpoon\" or \"ball\"", node);
                    }
                    return harpoon.standIn();
                },
                weapon -> weapon instanceof BallDef def
                        ? tag("ball", ball.write(def))
                        : tag("harpoon", harpoon.write((HarpoonDef) weapon)),
                () -> Codecs.anyOf(tagSchema("harpoon", harpoon.schema()), tagSchema("ball", ball.schema())));
    }

    private static JsonNode tag(String kind, JsonNode rest) {
        return Json.object().put("kind", kind).setAll((ObjectNode) rest);
    }

    private static ObjectNode tagSchema(String kind, ObjectNode schema) {
        schema.withObjectProperty("properties")
                .set("kind", Codecs.choices(List.of(kind)).put("description", "Which weapon this is."));
        return schema;
    }
}
