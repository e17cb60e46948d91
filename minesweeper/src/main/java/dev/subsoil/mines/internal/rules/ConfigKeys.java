package dev.subsoil.mines.internal.rules;

import static dev.subsoil.core.internal.schema.Containers.listOf;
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
import dev.subsoil.mines.BoardConfig;
import dev.subsoil.mines.FirstClick;
import dev.subsoil.mines.Guessing;
import dev.subsoil.mines.internal.grid.Grid;
import dev.subsoil.mines.solver.Grade;
import dev.subsoil.mines.view.Tiling;

/** The keys of a board's config. {@link ConfigCheck} sees that they suit one another. */
public final class ConfigKeys extends Struct<BoardConfig> {
    private static final Shape<Integer> CELLS = whole(1, Grid.MAX_CELLS);
    private static final Shape<Grade> GRADE =
            choice(new Grade[] {Grade.SINGLE, Grade.PAIR, Grade.REGION, Grade.MINE_COUNT}, "a grade of deduction");

    public ConfigKeys() {
        super(BoardConfig.class);
    }

    @Override
    public BoardConfig blank() {
        return BoardConfig.defaults();
    }

    @Override
    public BoardConfig visit(Keys keys, BoardConfig config) {
        return config.withWidth(keys.defaulted("width", CELLS, config.width()))
                .withHeight(keys.defaulted("height", CELLS, config.height()))
                .withGrid(keys.whenUsed("grid", choice(Tiling.values(), "a grid"), config.grid()))
                .withWrap(keys.whenUsed("wrap", FLAG, config.wrap()))
                .withShape(keys.whenUsed("shape", listOf(TEXT), config.shape()))
                .withMines(keys.optional("mines", whole(1, Grid.MAX_CELLS - 1), config.mines()))
                .withFirstClick(keys.defaulted(
                        "firstClick", choice(FirstClick.values(), "a first-click policy"), config.firstClick()))
                .withQuestionMarks(keys.defaulted("questionMarks", FLAG, config.questionMarks()))
                .withNoGuess(keys.defaulted("noGuess", FLAG, config.noGuess()))
                .withMinGrade(keys.defaulted("minGrade", GRADE, config.minGrade()))
                .withMaxGrade(keys.defaulted("maxGrade", GRADE, config.maxGrade()))
                .withSeed(keys.optional("seed", LONG, config.seed()))
                .withRules(keys.defaulted("rules", edition(Edition.NEWEST), config.rules()))
                .withLives(keys.whenUsed("lives", CELLS, config.lives()))
                .withAutoFlag(keys.whenUsed("autoFlag", FLAG, config.autoFlag()))
                .withStart(keys.optional("start", CELL, config.start()))
                .withMinBbbv(keys.optional("minBbbv", CELLS, config.minBbbv()))
                .withMaxBbbv(keys.optional("maxBbbv", CELLS, config.maxBbbv()))
                .withAllowPause(keys.whenUsed("allowPause", FLAG, config.allowPause()))
                .withGuessing(
                        keys.whenUsed("guessing", choice(Guessing.values(), "a kind of guessing"), config.guessing()))
                .withHideMines(keys.whenUsed("hideMines", FLAG, config.hideMines()))
                .withMode(keys.optional("mode", TEXT, config.mode()));
    }
}
