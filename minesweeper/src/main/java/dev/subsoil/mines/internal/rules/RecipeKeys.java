package dev.subsoil.mines.internal.rules;

import static dev.subsoil.core.internal.schema.Shapes.CELL;
import static dev.subsoil.core.internal.schema.Shapes.FLAG;
import static dev.subsoil.core.internal.schema.Shapes.LONG;
import static dev.subsoil.core.internal.schema.Shapes.TEXT;
import static dev.subsoil.core.internal.schema.Shapes.choice;
import static dev.subsoil.core.internal.schema.Shapes.edition;
import static dev.subsoil.core.internal.schema.Shapes.whole;

import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.solver.Grade;

/** The keys of a board's config. {@link RecipeCheck} sees that they suit one another. */
public final class RecipeKeys extends Struct<Recipe> {
    private static final Shape<Integer> CELLS = whole(1, Grid.MAX_CELLS);
    private static final Shape<Grade> GRADE =
            choice(new Grade[] {Grade.SINGLE, Grade.PAIR, Grade.REGION, Grade.MINE_COUNT}, "a grade of deduction");

    public RecipeKeys() {
        super(Recipe.class);
    }

    @Override
    public Recipe blank() {
        return Recipe.defaults();
    }

    @Override
    public Recipe visit(Keys keys, Recipe recipe) {
        return recipe.withWidth(keys.defaulted("width", CELLS, recipe.width()))
                .withHeight(keys.defaulted("height", CELLS, recipe.height()))
                .withMines(keys.optional("mines", whole(1, Grid.MAX_CELLS - 1), recipe.mines()))
                .withFirstClick(keys.defaulted(
                        "firstClick", choice(Protection.values(), "a first-click policy"), recipe.firstClick()))
                .withQuestionMarks(keys.defaulted("questionMarks", FLAG, recipe.questionMarks()))
                .withNoGuess(keys.defaulted("noGuess", FLAG, recipe.noGuess()))
                .withMinGrade(keys.defaulted("minGrade", GRADE, recipe.minGrade()))
                .withMaxGrade(keys.defaulted("maxGrade", GRADE, recipe.maxGrade()))
                .withSeed(keys.defaulted("seed", LONG, recipe.seed()))
                .withRules(keys.defaulted("rules", edition(Edition.NEWEST), recipe.rules()))
                .withLives(keys.whenUsed("lives", CELLS, recipe.lives()))
                .withAutoFlag(keys.whenUsed("autoFlag", FLAG, recipe.autoFlag()))
                .withStart(keys.optional("start", CELL, recipe.start()))
                .withMinBbbv(keys.optional("minBbbv", CELLS, recipe.minBbbv()))
                .withMaxBbbv(keys.optional("maxBbbv", CELLS, recipe.maxBbbv()))
                .withAllowPause(keys.whenUsed("allowPause", FLAG, recipe.allowPause()))
                .withMode(keys.optional("mode", TEXT, recipe.mode()));
    }
}
