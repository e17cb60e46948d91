package dev.subsoil.dig.internal.config.keys;

import static dev.subsoil.core.internal.schema.Shapes.CELL;
import static dev.subsoil.core.internal.schema.Shapes.FLAG;
import static dev.subsoil.core.internal.schema.Shapes.TEXT;
import static dev.subsoil.core.internal.schema.Shapes.longWhole;
import static dev.subsoil.dig.internal.config.keys.Bounds.DURATION;
import static dev.subsoil.dig.internal.config.keys.Bounds.ENEMY_KIND;

import dev.subsoil.core.Cell;
import dev.subsoil.core.internal.Words;
import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Place;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.dig.config.DigCombatConfig;
import dev.subsoil.dig.config.DigRound;
import dev.subsoil.dig.config.ExtraDef;
import dev.subsoil.dig.internal.field.Limits;

/** The keys of the word, which a config calls {@code extra}. */
final class WordKeys extends Struct<ExtraDef> {
    private static final int LONGEST_WORD = 32;

    WordKeys() {
        super(ExtraDef.class);
    }

    @Override
    public ExtraDef blank() {
        return ExtraDef.builder()
                .letters("")
                .everyScore(1)
                .cycleSeconds(1)
                .kind("")
                .spawn(Cell.of(0, 0))
                .build();
    }

    @Override
    public ExtraDef visit(Keys keys, ExtraDef def) {
        return def.withLetters(keys.required("letters", TEXT, def.letters()))
                .withEveryScore(keys.required("everyScore", longWhole(1, Limits.POINTS), def.everyScore()))
                .withCycleSeconds(keys.required("cycleSeconds", DURATION, def.cycleSeconds()))
                .withKind(keys.required("kind", ENEMY_KIND, def.kind()))
                .withSpawn(keys.required("spawn", CELL, def.spawn()))
                .withExtraLife(keys.defaulted("extraLife", FLAG, def.extraLife()));
    }

    @Override
    protected void relate(ExtraDef def, Place at) {
        int length = def.letters().codePointCount(0, def.letters().length());
        if (length < 1 || length > LONGEST_WORD) {
            at.key("letters")
                    .problem(Words.quote(def.letters()) + " has " + length + " letters; it must have 1 to "
                            + LONGEST_WORD);
        }
    }

    static void checkRound(DigCombatConfig config, DigRound round, MapCells places) {
        if (config.extra().isPresent()) {
            places.ownOrShared(
                    "carrierAt",
                    round.carrierAt(),
                    "extra",
                    "spawn",
                    config.extra().get().spawn());
        }
    }
}
