package dev.subsoil.mines.internal.json;

import static dev.subsoil.core.internal.schema.Shapes.FLAG;
import static dev.subsoil.core.internal.schema.Shapes.INT;
import static dev.subsoil.core.internal.schema.Shapes.LONG;
import static dev.subsoil.core.internal.schema.Shapes.TEXT;

import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.schema.Keys;
import dev.subsoil.core.internal.schema.Shape;
import dev.subsoil.core.internal.schema.Struct;
import dev.subsoil.mines.GameResult;
import dev.subsoil.mines.internal.stats.Results;
import java.util.Optional;
import java.util.OptionalLong;

/** The JSON of one row of the statistics. */
public final class ResultJson {
    public static final Shape<GameResult> SHAPE = new Struct<>(GameResult.class) {
        @Override
        public GameResult blank() {
            return GameResult.builder()
                    .rows(1)
                    .columns(1)
                    .mines(1)
                    .success(false)
                    .millis(0)
                    .bbbv(1)
                    .clicks(0)
                    .assisted(false)
                    .build();
        }

        @Override
        public GameResult visit(Keys keys, GameResult row) {
            return row.withRows(keys.required("rows", INT, row.rows()))
                    .withColumns(keys.required("columns", INT, row.columns()))
                    .withMines(keys.required("mines", INT, row.mines()))
                    .withSuccess(keys.required("success", FLAG, row.success()))
                    .withMillis(keys.required("millis", LONG, row.millis()))
                    .withBbbv(keys.required("bbbv", INT, row.bbbv()))
                    .withClicks(keys.required("clicks", LONG, row.clicks()))
                    .withAssisted(keys.required("assisted", FLAG, row.assisted()))
                    .withRetry(keys.whenUsed("retry", FLAG, row.retry()))
                    .withId(text(keys, "id", row.id()))
                    .withMode(text(keys, "mode", row.mode()))
                    .withSeed(keys.optional("seed", LONG, row.seed()))
                    .withLayout(keys.optional("layout", TEXT, row.layout()))
                    .withDate(keys.optional("date", TEXT, row.date()))
                    .withSolvedBbbv(keys.optional("solvedBbbv", INT, row.solvedBbbv()))
                    .withReveals(keys.optional("reveals", LONG, row.reveals()))
                    .withFlags(keys.optional("flags", LONG, row.flags()))
                    .withChords(keys.optional("chords", LONG, row.chords()))
                    .withPauses(keys.optional("pauses", LONG, row.pauses()))
                    .withMistakes(keys.optional("mistakes", LONG, row.mistakes()));
        }
    };

    private ResultJson() {}

    /** Empty text is left out. */
    private static String text(Keys keys, String name, String value) {
        return keys.optional(name, TEXT, Optional.of(value).filter(text -> !text.isEmpty()))
                .orElse("");
    }

    /** Checks the optional figures of a row in a save. */
    static void checkDetails(GameResult row, String prefix, Problems problems) {
        row.solvedBbbv().ifPresent(solved -> problems.inRange(prefix + "solvedBbbv", solved, 0, row.bbbv()));
        checkCount(prefix + "reveals", row.reveals(), row.clicks(), problems);
        checkCount(prefix + "flags", row.flags(), row.clicks(), problems);
        checkCount(prefix + "chords", row.chords(), row.clicks(), problems);
        checkCount(prefix + "mistakes", row.mistakes(), row.clicks(), problems);
        checkCount(prefix + "pauses", row.pauses(), Results.LARGEST_COUNT, problems);
    }

    private static void checkCount(String path, OptionalLong count, long most, Problems problems) {
        count.ifPresent(value -> problems.inRange(path, (double) value, 0, (double) most));
    }
}
