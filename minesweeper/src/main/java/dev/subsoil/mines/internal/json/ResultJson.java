package dev.subsoil.mines.internal.json;

import dev.subsoil.core.internal.Problems;
import dev.subsoil.core.internal.json.Codec;
import dev.subsoil.core.internal.json.Codecs;
import dev.subsoil.core.internal.json.ObjectCodec;
import dev.subsoil.mines.internal.stats.Result;
import java.util.Optional;
import java.util.OptionalLong;

/** The JSON of one row of the statistics. */
public final class ResultJson {
    public static final Codec<Result> CODEC = ObjectCodec.of(Result::builder, Result.Builder::build)
            .required("rows", Codecs.INT, Result::rows, Result.Builder::rows)
            .required("columns", Codecs.INT, Result::columns, Result.Builder::columns)
            .required("mines", Codecs.INT, Result::mines, Result.Builder::mines)
            .required("success", Codecs.BOOLEAN, Result::success, Result.Builder::success)
            .required("millis", Codecs.LONG, Result::millis, Result.Builder::millis)
            .required("bbbv", Codecs.INT, Result::bbbv, Result.Builder::bbbv)
            .required("clicks", Codecs.LONG, Result::clicks, Result.Builder::clicks)
            .required("assisted", Codecs.BOOLEAN, Result::assisted, Result.Builder::assisted)
            .optional("retry", Codecs.BOOLEAN, row -> Optional.of(row.retry()).filter(on -> on), Result.Builder::retry)
            .optional("id", Codecs.STRING, Result::id, Result.Builder::id)
            .optional("mode", Codecs.STRING, Result::mode, Result.Builder::mode)
            .optional("seed", Codecs.LONG, Boxed.longs(Result::seed), Result.Builder::seed)
            .optional("date", Codecs.STRING, Result::date, Result.Builder::date)
            .optional("solvedBbbv", Codecs.INT, Boxed.ints(Result::solvedBbbv), Result.Builder::solvedBbbv)
            .optional("reveals", Codecs.LONG, Boxed.longs(Result::reveals), Result.Builder::reveals)
            .optional("flags", Codecs.LONG, Boxed.longs(Result::flags), Result.Builder::flags)
            .optional("chords", Codecs.LONG, Boxed.longs(Result::chords), Result.Builder::chords)
            .optional("pauses", Codecs.LONG, Boxed.longs(Result::pauses), Result.Builder::pauses)
            .optional("mistakes", Codecs.LONG, Boxed.longs(Result::mistakes), Result.Builder::mistakes);

    private ResultJson() {}

    /** Checks the optional figures of a row in a save. */
    static void checkDetails(Result row, String prefix, Problems problems) {
        row.solvedBbbv().ifPresent(solved -> problems.inRange(prefix + "solvedBbbv", solved, 0, row.bbbv()));
        checkCount(prefix + "reveals", row.reveals(), row.clicks(), problems);
        checkCount(prefix + "flags", row.flags(), row.clicks(), problems);
        checkCount(prefix + "chords", row.chords(), row.clicks(), problems);
        checkCount(prefix + "mistakes", row.mistakes(), row.clicks(), problems);
        checkCount(prefix + "pauses", row.pauses(), Result.LARGEST_COUNT, problems);
    }

    private static void checkCount(String path, OptionalLong count, long most, Problems problems) {
        count.ifPresent(value -> problems.inRange(path, (double) value, 0, (double) most));
    }
}
