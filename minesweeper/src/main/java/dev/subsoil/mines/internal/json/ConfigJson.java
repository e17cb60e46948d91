package dev.subsoil.mines.internal.json;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.Fields;
import dev.subsoil.core.internal.json.Json;
import dev.subsoil.core.internal.json.ObjectCodec;
import dev.subsoil.core.internal.json.Place;
import dev.subsoil.mines.internal.rules.Level;
import dev.subsoil.mines.internal.rules.Protection;
import dev.subsoil.mines.internal.rules.Recipe;
import dev.subsoil.mines.internal.rules.RecipeCheck;
import dev.subsoil.mines.solver.Grade;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The JSON of a board's config: whole in a save, and with {@code extends} when it is written by hand. */
public final class ConfigJson {
    private static final Codec<Grade> GRADE = Codecs.enumOf(
            new Grade[] {Grade.SINGLE, Grade.PAIR, Grade.REGION, Grade.MINE_COUNT}, "a grade of deduction");

    private static final ObjectCodec<Recipe, Recipe.Builder> KEYS = ObjectCodec.of(
                    Recipe::builder, Recipe.Builder::build)
            .defaulted("width", Codecs.INT, Recipe::width, Recipe.Builder::width)
            .doc("The number of columns; 10 by default. A board has 2 to 4,000,000 cells.")
            .defaulted("height", Codecs.INT, Recipe::height, Recipe.Builder::height)
            .doc("The number of rows; 10 by default.")
            .optional("mines", Codecs.INT, Boxed.ints(Recipe::mines), Recipe.Builder::mines)
            .doc("At least 1, and fewer than there are cells; a fifth of the cells by default.")
            .defaulted(
                    "firstClick",
                    Codecs.enumOf(Protection.values(), "a first-click policy"),
                    Recipe::firstClick,
                    Recipe.Builder::firstClick)
            .doc("Whether the first cell revealed is safe (the default), a zero, or as risky as any other.")
            .defaulted("questionMarks", Codecs.BOOLEAN, Recipe::questionMarks, Recipe.Builder::questionMarks)
            .doc("Whether a flag turns into a question mark before it clears; false by default.")
            .defaulted("noGuess", Codecs.BOOLEAN, Recipe::noGuess, Recipe.Builder::noGuess)
            .doc("Whether deduction alone can finish the board from its first cell; false by default.")
            .defaulted("minGrade", GRADE, Recipe::minGrade, Recipe.Builder::minGrade)
            .doc("The grade that a no-guess board must need at least once; single by default.")
            .defaulted("maxGrade", GRADE, Recipe::maxGrade, Recipe.Builder::maxGrade)
            .doc("The hardest deduction that a no-guess board may need; any, mine-count, by default.")
            .defaulted("seed", Codecs.LONG, Recipe::seed, Recipe.Builder::seed)
            .doc("Decides the layout, along with the first cell revealed; 1 by default.")
            .defaulted("rules", Codecs.INT, Recipe::rules, Recipe.Builder::rules)
            .doc("The edition of the rules; the newest by default.")
            .optional("lives", Codecs.INT, whenUsed(Recipe::lives), Recipe.Builder::lives)
            .doc("The mines that must go off before the board is lost; 1 by default.")
            .optional("autoFlag", Codecs.BOOLEAN, whenUsed(Recipe::autoFlag), Recipe.Builder::autoFlag)
            .doc("Whether the game flags the neighbours of a number when they must all be mines; false by default.")
            .optional("start", Codecs.CELL, Recipe::start, Recipe.Builder::start)
            .doc("The cell at which the board comes opened. The timer waits for the first move.")
            .optional("minBbbv", Codecs.INT, Boxed.ints(Recipe::minBbbv), Recipe.Builder::minBbbv)
            .doc("The least 3BV that a board may have.")
            .optional("maxBbbv", Codecs.INT, Boxed.ints(Recipe::maxBbbv), Recipe.Builder::maxBbbv)
            .doc("The greatest 3BV that a board may have.")
            .optional("allowPause", Codecs.BOOLEAN, whenUsed(Recipe::allowPause), Recipe.Builder::allowPause)
            .doc("Whether the player may pause; true by default.")
            .optional("mode", Codecs.STRING, Recipe::mode, Recipe.Builder::mode)
            .doc("The name under which the statistics group these games; by default, the size and the options.");

    static final Codec<Recipe> WHOLE = KEYS.checked(RecipeCheck::check);

    public static final Codec<Recipe> HANDWRITTEN = Codec.of(
                    ConfigJson::readHandwritten, KEYS::write, ConfigJson::schema)
            .checkedEvenIfFaulty(RecipeCheck::check);

    private static final Codec<Level> PRESET = Codecs.enumOf(Level.values(), "a preset");

    private ConfigJson() {}

    /** Leaves a key out while it has its default, so that a file which uses no later option reads as it always did. */
    private static <V> Function<Recipe, Optional<V>> whenUsed(Function<Recipe, V> key) {
        V unused = key.apply(Recipe.defaults());
        return recipe -> Optional.of(key.apply(recipe)).filter(value -> !value.equals(unused));
    }

    private static Recipe readHandwritten(JsonNode node, Place at) {
        if (node.has("format")) {
            at.problem("this is a file of another kind: "
                    + Words.quote(node.path("format").asText()) + ", not a config");
            return Recipe.defaults();
        } else if (!(node instanceof ObjectNode)) {
            return KEYS.read(node, at);
        }
        Optional<Level> preset = new Fields(node, at).find("extends", PRESET);
        if (node.path("extends").isNull()) {
            at.key("extends")
                    .problem("null names no preset; use beginner, intermediate or expert, or leave the key out");
        }
        ObjectNode merged = preset.map(base -> KEYS.write(base.recipe())).orElseGet(Json::object);
        merged.setAll((ObjectNode) node);
        List<String> known = new ArrayList<>(List.of("extends", "$schema"));
        KEYS.schema().path("properties").fieldNames().forEachRemaining(known::add);
        Fields keys = new Fields(node, at);
        known.forEach(keys::allow);
        keys.end();
        Recipe config = KEYS.read(merged.retain(known).without(List.of("extends", "$schema")), at);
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
}
