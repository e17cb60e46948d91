package dev.subsoil.mines.internal.stats;

import dev.subsoil.core.internal.Checksum;
import dev.subsoil.mines.GameResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Gives rows their identity, and merges tables by it. Stored files hold the identities, so their making is fixed. */
public final class Results {
    /** Far past any real count, yet exact in JavaScript and far from overflow. */
    public static final long LARGEST_COUNT = 1_000_000_000_000_000L;

    private Results() {}

    public static boolean isUnaidedWin(GameResult row) {
        return row.success() && !row.assisted();
    }

    /** The letter in front keeps a spreadsheet from reading the digits as a number. */
    public static String id(long hash) {
        return "g" + Long.toHexString(hash);
    }

    /**
     * Gives each row that has no identity one from its figures, counting rows that are alike. So a game has the same
     * identity in an old save as in the CSV file that was written from it.
     */
    public static List<GameResult> identified(List<GameResult> rows) {
        Map<Long, Integer> seen = new HashMap<>();
        List<GameResult> identified = new ArrayList<>(rows.size());
        for (GameResult row : rows) {
            if (!row.id().isEmpty()) {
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
    public static List<Row> merged(List<Row> earlier, List<Row> later) {
        Map<String, Row> byId = new LinkedHashMap<>();
        for (List<Row> table : List.of(earlier, later)) {
            table.forEach(row -> byId.merge(row.result().id(), row, Results::reconcile));
        }
        return new ArrayList<>(byId.values());
    }

    /** Two rows of one board differ when it was finished again after an undo. The first date and all notes are kept. */
    private static Row reconcile(Row first, Row second) {
        GameResult earlier = first.result();
        GameResult later = second.result();
        boolean playedOn = later.clicks() > earlier.clicks()
                || (later.clicks() == earlier.clicks() && later.assisted() && !earlier.assisted());
        GameResult kept = !isUnaidedWin(earlier) && (isUnaidedWin(later) || playedOn) ? later : earlier;
        Map<String, String> notes = new LinkedHashMap<>(first.notes());
        second.notes().forEach(notes::putIfAbsent);
        return new Row(kept.withDate(earlier.date().isPresent() ? earlier.date() : later.date()), notes);
    }
}
