package dev.subsoil.mines.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.schema.Fields;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Shapes;
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.internal.rules.ConfigCheck;
import dev.subsoil.mines.internal.rules.ConfigKeys;
import dev.subsoil.mines.internal.rules.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The JSON of a board's config: whole in a save, and with {@code extends} when it is written by hand. */
public final class ConfigJson {
    private static final Shape<BoardConfig> KEYS = new ConfigKeys();

    static final Shape<BoardConfig> WHOLE = KEYS.checked(ConfigCheck::check);

    public static final Shape<BoardConfig> HANDWRITTEN =
            Shape.of(ConfigJson::readHandwritten, KEYS::write).checkedEvenIfFaulty(ConfigCheck::check);

    private static final Shape<Level> PRESET = Shapes.choice(Level.values(), "a preset");

    private ConfigJson() {}

    private static BoardConfig readHandwritten(JsonNode node, Place at) {
        if (node.has("format")) {
            at.problem("this is a file of another kind: "
                    + Words.quote(node.path("format").asText()) + ", not a config");
            return BoardConfig.defaults();
        } else if (!(node instanceof ObjectNode)) {
            return KEYS.read(node, at);
        }
        Optional<Level> preset = new Fields(node, at).find("extends", PRESET);
        if (node.path("extends").isNull()) {
            at.key("extends")
                    .problem("null names no preset; use beginner, intermediate or expert, or leave the key out");
        }
        ObjectNode merged = preset.map(base -> (ObjectNode) Json.tree(out -> KEYS.write(base.config(), out)))
                .orElseGet(Json::object);
        merged.setAll((ObjectNode) node);
        List<String> known = new ArrayList<>(List.of("extends", "$schema"));
        known.addAll(new ConfigKeys().names());
        Fields keys = new Fields(node, at);
        known.forEach(keys::allow);
        keys.end();
        BoardConfig config = KEYS.read(merged.retain(known).without(List.of("extends", "$schema")), at);
        checkSide("width", config.width(), node, config, at);
        checkSide("height", config.height(), node, config, at);
        // With a key misspelt or refused the size may not be the one meant, so the mines cannot be judged too many.
        boolean sizeInDoubt = at.problemsSoFar().stream()
                .map(problem -> problem.path().substring(problem.path().lastIndexOf('.') + 1))
                .anyMatch(key -> !known.contains(key)
                        || List.of("width", "height", "shape", "extends").contains(key));
        return sizeInDoubt ? config.withMines(Math.min(config.mineCount(), 1)) : config;
    }

    /** A shape sets the size, and would silently overrule another that the file gives. */
    private static void checkSide(String key, int ofShape, JsonNode node, BoardConfig config, Place at) {
        if (!config.shape().isEmpty()
                && node.path(key).isNumber()
                && node.path(key).asInt() != ofShape) {
            at.key(key)
                    .problem(node.path(key).asText() + " contradicts the shape, whose " + key + " is " + ofShape
                            + "; leave the key out");
        }
    }
}
