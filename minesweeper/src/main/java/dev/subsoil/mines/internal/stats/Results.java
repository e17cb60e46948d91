package dev.subsoil.mines.internal.stats;

import dev.subsoil.core.internal.Checksum;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives rows their identity, and merges tables by it. Stored files hold the identities, so their making is fixed. */
public final class Results {
    private Results() {}

    /** The letter in front keeps a spreadsheet from reading the digits as a number. */
    public static String id(long hash) {
        return "g" + Long.toHexString(hash);
    }

    /**
     * Gives each row that has no identity one from its figures, counting rows that are alike. So a game has the same
     * identity in an old save as in the CSV file that was written from it.
     */
    public static List<Result> identified(List<Result> rows) {
        Map<Long, Integer> seen = new HashMap<>();
        List<Result> identified = new ArrayList<>(rows.size());
        for (Result row : rows) {
            if (row.id().isPresent()) {
                identified.add(row);
            } else {
                Checksum sum = new Checksum().add(row.rows()).add(row.columns()).add(row.mines());
                sum.add(row.success()).add(row.millis()).add(row.bbbv()).add(row.clicks());
                int occurrence = seen.merge(sum.value(), 1, Integer::sum);
                identified.add(row.withId(id(sum.add(occurrence).value())));
            }
        }
        return identified;
    }

    /** Returns one row for each identity, in the order in which they first appear. */
    public static List<Result> merged(List<Result> earlier, List<Result> later) {
        Map<String, Result> byId = new LinkedHashMap<>();
        for (List<Result> table : List.of(earlier, later)) {
            table.forEach(row -> byId.merge(row.id().get(), row, Results::reconcile));
        }
        return new ArrayList<>(byId.values());
    }

    /** Two rows of one board differ when it was finished again after an undo. The first date and all notes are kept. */
    private static Result reconcile(Result earlier, Result later) {
        boolean playedOn = later.clicks() > earlier.clicks()
                || (later.clicks() == earlier.clicks() && later.assisted() && !earlier.assisted());
        Result kept = !earlier.isUnaidedWin() && (later.isUnaidedWin() || playedOn) ? later : earlier;
        Map<String, String> notes = new LinkedHashMap<>(earlier.notes());
        later.notes().forEach(notes::putIfAbsent);
        return kept.withDate(earlier.date().isPresent() ? earlier.date() : later.date())
                .withNotes(notes);
    }
}
