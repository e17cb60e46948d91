package dev.subsoil.mines;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.CodecDeserializer;
import dev.subsoil.core.internal.json.CodecSerializer;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.json.ObjectCodec;
import dev.subsoil.core.internal.json.Place;
import dev.subsoil.mines.solver.Grade;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The JSON of a board's config: whole in a save, and with {@code extends} when it is written by hand. */
final class ConfigJson {
    private static final Codec<Grade> GRADE = Codecs.enumOf(
            new Grade[] {Grade.SINGLE, Grade.PAIR, Grade.REGION, Grade.MINE_COUNT}, "a grade of deduction");

    private static final ObjectCodec<BoardConfig, BoardConfig.Builder> KEYS = ObjectCodec.of(
                    BoardConfig::builder, BoardConfig.Builder::build)
            .defaulted("width", Codecs.INT, BoardConfig::width, BoardConfig.Builder::width)
            .doc("The number of columns; 10 by default. A board has 2 to 4,000,000 cells.")
            .defaulted("height", Codecs.INT, BoardConfig::height, BoardConfig.Builder::height)
            .doc("The number of rows; 10 by default.")
            .optional("mines", Codecs.INT, ConfigJson::mines, BoardConfig.Builder::mines)
            .doc("At least 1, and fewer than there are cells; a fifth of the cells by default.")
            .defaulted(
                    "firstClick",
                    Codecs.enumOf(FirstClick.values(), "a first-click policy"),
                    BoardConfig::firstClick,
                    BoardConfig.Builder::firstClick)
            .doc("Whether the first cell revealed is safe (the default), a zero, or as risky as any other.")
            .defaulted("questionMarks", Codecs.BOOLEAN, BoardConfig::questionMarks, BoardConfig.Builder::questionMarks)
            .doc("Whether a flag turns into a question mark before it clears; false by default.")
            .defaulted("noGuess", Codecs.BOOLEAN, BoardConfig::noGuess, BoardConfig.Builder::noGuess)
            .doc("Whether deduction alone can finish the board from its first cell; false by default.")
            .defaulted("minGrade", GRADE, BoardConfig::minGrade, BoardConfig.Builder::minGrade)
            .doc("The grade that a no-guess board must need at least once; single by default.")
            .defaulted("maxGrade", GRADE, BoardConfig::maxGrade, BoardConfig.Builder::maxGrade)
            .doc("The hardest deduction that a no-guess board may need; any, mine-count, by default.")
            .defaulted("seed", Codecs.LONG, BoardConfig::seed, BoardConfig.Builder::seed)
            .doc("Decides the layout, along with the first cell revealed; 1 by default.")
            .defaulted("rules", Codecs.INT, BoardConfig::rules, BoardConfig.Builder::rules)
            .doc("The edition of the rules, which fixes what a seed lays; the newest by default.");

    static final Codec<BoardConfig> WHOLE = KEYS.checked(BoardConfigs::check);

    static final Codec<BoardConfig> HANDWRITTEN = Codec.of(ConfigJson::readHandwritten, KEYS::write, ConfigJson::schema)
            .checkedEvenIfFaulty(BoardConfigs::check);

    private enum Preset {
        BEGINNER,
        INTERMEDIATE,
        EXPERT;

        BoardConfig config() {
            return switch (this) {
                case BEGINNER -> BoardConfig.beginner();
                case INTERMEDIATE -> BoardConfig.intermediate();
                case EXPERT -> BoardConfig.expert();
            };
        }
    }

    private static final Codec<Preset> PRESET = Codecs.enumOf(Preset.values(), "a preset");

    private ConfigJson() {}

    private static Optional<Integer> mines(BoardConfig config) {
        return config.mines().isPresent() ? Optional.of(config.mineCount()) : Optional.empty();
    }

    private static BoardConfig readHandwritten(JsonNode node, Place at) {
        if (node.has("format")) {
            at.problem("this is a file of another kind: "
                    + Words.quote(node.path("format").asText()) + ", not a config");
            return BoardConfig.defaults();
        } else if (!(node instanceof ObjectNode)) {
            return KEYS.read(node, at);
        }
        Optional<Preset> preset = new Fields(node, at).find("extends", PRESET);
        ObjectNode merged = preset.map(base -> KEYS.write(base.config())).orElseGet(Json::object);
        merged.setAll((ObjectNode) node);
        List<String> known = new ArrayList<>(List.of("extends", "$schema"));
        KEYS.schema().path("properties").fieldNames().forEachRemaining(known::add);
        Fields keys = new Fields(node, at);
        known.forEach(keys::allow);
        keys.end();
        BoardConfig config = KEYS.read(merged.retain(known).without(List.of("extends", "$schema")), at);
        // With a key misspelt or refused the size may not be the one meant, so the mines cannot be judged too many.
        boolean sizeInDoubt = at.problemsSoFar().stream()
                .map(problem -> problem.path().substring(problem.path().lastIndexOf('.') + 1))
                .anyMatch(key -> !known.contains(key)
                        || List.of("width", "height", "extends").contains(key));
        return sizeInDoubt ? config.withMines(Math.min(config.mineCount(), 1)) : config;
    }

    private static ObjectNode schema() {
        ObjectNode schema = Json.object()
                .put("$schema", "http://json-schema.org/draft-07/schema#")
                .put("title", "A Subsoil minesweeper config")
                .setAll(KEYS.schema());
        ObjectNode properties = (ObjectNode) schema.path("properties");
        properties.set(
                "extends", PRESET.schema().put("description", "The preset to start from; list only what differs."));
        properties.set("$schema", Codecs.type("string").put("description", "Where an editor finds this schema."));
        return schema;
    }

    static final class Writer extends CodecSerializer<BoardConfig> {
        Writer() {
            super(HANDWRITTEN);
        }
    }

    static final class Reader extends CodecDeserializer<BoardConfig> {
        Reader() {
            super(HANDWRITTEN);
        }
    }
}
